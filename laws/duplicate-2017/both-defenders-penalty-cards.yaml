# Each defender has a penalty card. In the options, partner is the defender on lead and the offender is the other.

facts:
  both-defenders-lead-option:
    ask: "Both defenders have penalty cards. {Declarer} chooses before {partner} leads."
    by: declarer
    scoped: yes
    law: [50D2, 50D1(b)]
    authority: WBF Commentary
    help: The options come from the cards of the defender who is not on lead. Offer all three, even one that looks useless.
    choices:
      require:
        label: Require a suit
        means: Declarer requires the suit
        law: [50D2(a), 50D1(a)]
        consequence: >-
          You may require, for one lead, the suit of a penalty card of {offender}'s. Those cards are picked up. Any
          penalty card of {partner}'s in that suit must be led.
      forbid:
        label: Forbid a suit
        means: Declarer forbids the suit
        law: [50D2(a), 50D1(b)]
        consequence: >-
          You may forbid any suits of {offender}'s penalty cards until {partner} loses the lead. Those cards are picked
          up. {Partner}'s own must be led, unless forbidden.
      leave:
        label: Leave the cards down
        means: Declarer leaves the cards on the table
        law: [50D2(b), 50D1(a)]
        consequence: >-
          You may leave them all. {Partner} must lead a penalty card and {offender} play one, where legal. You choose
          again at each lead.
  leader-card-fits-choice:
    ask: Has {partner} a penalty card in the suit required, or in a suit not forbidden?
    type: yes-no
    scoped: yes
    yes: "{Partner} has a penalty card that fits declarer's choice"
    no: Declarer's choice rules out {partner}'s own penalty card
    law: 50D1(b)
    help: If a suit was required, only that suit counts. A suit that an earlier ruling still forbids counts as forbidden.

decisions:
  both-defenders-lead-option:
    title: Declarer's options when both defenders have major penalty cards
    by-answer:
      both-defenders-lead-option:
        require: both-defenders-suit-required
        forbid: both-defenders-suit-forbidden
        leave: both-defenders-cards-left

  both-defenders-suit-required:
    title: Declarer requires a suit, and the leader has a penalty card too
    asking: {leader-card-fits-choice: "Has {partner} a penalty card in the suit that {declarer} requires?"}
    rules:
      - id: both-defenders.require-own-card
        when: {leader-card-fits-choice: yes}
        law: [50D2(a), 50D1(a)]
        authority: WBF Commentary
        say: The demand is for this one lead. If {partner} has two penalty cards in that suit, {declarer} picks one.
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}, {kind: card-played, whose: partner}]
        board: nothing
        then: [{decision: leaders-card-in-named-suit, scope: named}, {decision: both-defenders-pick-up, scope: named}]
      - id: both-defenders.require-other-suit
        when: {leader-card-fits-choice: no}
        law: [50D1(b), 50D2(a), "59"]
        authority: WBF Commentary
        say: >-
          The required suit comes before {partner}'s own penalty card, which stays down. With none of that suit, {partner}
          must lead the penalty card, unless it is forbidden.
        penalty: {kind: lead-restriction, who: partner, restriction: require, duration: once}
        board: nothing
        then: [{decision: named-suit-required, scope: named}, {decision: both-defenders-pick-up, scope: named}]

  both-defenders-suit-forbidden:
    title: Declarer forbids a suit, and the leader has a penalty card too
    asking: {leader-card-fits-choice: "Has {partner} a penalty card in a suit that is not forbidden?"}
    rules:
      - id: both-defenders.forbid-other-suit
        when: {leader-card-fits-choice: yes}
        law: [50D2(a), 50D1(a)]
        verdict: "{Partner} must lead a penalty card in a suit not forbidden. {Offender} picks up those in forbidden suits."
        say: The ban lasts until {partner} loses the lead. If two penalty cards can be led, {declarer} picks one.
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}, {kind: card-played, whose: partner}]
        board: {ends-one: penalty-card, who: partner}
        then: [{decision: named-suit-forbidden, scope: named}, {decision: both-defenders-pick-up, scope: named}]
      - id: both-defenders.forbid-own-card
        when: {leader-card-fits-choice: no}
        law: [50D1(b), 50D2(a), "59"]
        authority: WBF Commentary
        verdict: "{Partner} must not lead a forbidden suit until after losing the lead. {Offender} picks up penalty cards in it."
        say: The ban covers {partner}'s own penalty card, which stays down. It gives way only if no other suit is left.
        penalty: {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        board: nothing
        then: [{decision: named-suit-forbidden, scope: named}, {decision: both-defenders-pick-up, scope: named}]

passages:
  both-defenders-cards-left:
    id: both-defenders.leave
    law: [50D2(b), 50D1(a), 51A]
    authority: WBF Commentary
    say: "{Partner} must lead a penalty card, unless an earlier restriction rules it out."
    verdict: same
    penalty: {kind: card-played, whose: partner}
    board: [{ends-one: penalty-card, who: partner}, {ends: lead-restriction, who: offender}]
    also:
      - law: [50D1(a), 51A]
        say: "{Offender} must play one to this trick too, if that is legal. Where two can be played, {declarer} picks one."
    then: [{decision: both-defenders-comeback, without: suit}, penalty-card-comeback]
  leaders-card-in-named-suit:
    law: [50D2(a), 50D1(a)]
    verdict: "{Partner} must lead the penalty card in {named-suit}. {Offender} picks up those in that suit."
    more: Leading the penalty card meets the demand for {named-suit}.
    board: {ends-one: penalty-card, who: partner, suit: named-suit}
  both-defenders-pick-up:
    id: both-defenders.pick-up
    law: 50D2(a)
    say: "{Offender}'s cards in any suit named are no longer penalty cards."
    penalty: {kind: pick-up-card, whose: offender}
    board: [{ends-suit: penalty-card, who: offender, suit: named-suit}, {ends: lead-restriction, who: offender}]
    then: [{decision: picked-up-card-information, without: [suit, named-suit]}, {decision: both-defenders-comeback, without: [suit, named-suit]}]
  both-defenders-comeback:
    id: both-defenders.comeback
    law: [50D1(a), 50D1(b)]
    say: Any penalty card still down must be played at the first legal chance.
    then: either-defender-on-lead

  both-defenders-duties:
    id: both-defenders.duties
    law: [50D2, 50D1(b)]
    say: Both defenders have penalty cards. While the other has a major one, neither may lead until {declarer} has chosen.
    board: {stays: penalty-card, who: partner}
    then: {decision: either-defender-on-lead, without: suit}
  either-defender-on-lead:
    law: 50D1(b)
    more: The options come from the cards of the defender who is not on lead, and rank above the leader's own card.
    follow-ups:
      - when: "If {partner} is on lead over {offender}'s card"
        say: Call me.
        law: 50D2
        irregularity: lead-restriction
        facts: {restricted-lead: not-made}
      - when: "If {offender} is on lead over {partner}'s card"
        say: Call me.
        law: 50D2
        irregularity: lead-restriction
        facts: {restricted-lead: not-made}
        naming: {offender: partner, partner: offender}
