# Each defender has a penalty card. In the options, partner is the defender on lead and the offender is the other.

facts:
  both-defenders-lead-option:
    ask: "Both defenders have penalty cards. {Declarer} has three options, and must choose before anyone leads."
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
          You may require, for this one lead, a suit in which {offender} has a penalty card. Those cards are picked
          up. If the leader has a penalty card in that suit, it must be led.
      forbid:
        label: Forbid a suit
        means: Declarer forbids the suit
        law: [50D2(a), 50D1(b)]
        consequence: >-
          You may forbid any suit in which {offender} has a penalty card, until the leader loses the lead. Those cards
          are picked up. The leader's own penalty card must be led, unless its suit is forbidden.
      leave:
        label: Leave the cards down
        means: Declarer leaves the cards on the table
        law: [50D2(b), 50D1(a)]
        consequence: >-
          You may leave every penalty card down. The leader must then lead a penalty card, and {offender} must play
          one, where that is legal. You choose again at each lead while they are there.
  leader-card-fits-choice:
    ask: Does declarer's choice of suit allow the leader's own penalty card to be led?
    type: yes-no
    scoped: yes
    yes: The leader has a penalty card that fits declarer's choice
    no: Declarer's choice rules out the leader's own penalty card
    law: 50D1(b)
    help: Answer yes if the leader has a penalty card in the suit required, or in a suit that is not forbidden, now or by an earlier ruling.

decisions:
  # Called with `as`, so that a suit given for one card is not named for another.
  both-defenders-duties:
    title: Both defenders have penalty cards
    rules:
      - id: both-defenders.duties
        law: [50D2, 50D1(b)]
        say: >-
          Both defenders have penalty cards. Neither may lead, while the other has a major one, until {declarer} has
          chosen. A suit required or forbidden comes before the leader's own penalty card.
        follow-ups:
          - when: "If {partner} is on lead, now or later, while {offender} has a penalty card"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
          - when: "If {offender} is on lead, now or later, while {partner} has a penalty card"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
            naming: {offender: partner, partner: offender}

  both-defenders-lead-option:
    title: Declarer's options when both defenders have major penalty cards
    ask: [both-defenders-lead-option, leader-card-fits-choice]
    rules:
      - id: both-defenders.require-own-card
        when: {both-defenders-lead-option: require, leader-card-fits-choice: yes}
        law: [50D2(a), 50D1(a)]
        authority: WBF Commentary
        say: "{Partner} must lead the penalty card in the required suit. If there are two, {declarer} picks one."
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}, {kind: card-played, whose: partner}]
        then: [both-defenders-pick-up]
      - id: both-defenders.require-other-suit
        when: {both-defenders-lead-option: require, leader-card-fits-choice: no}
        law: [50D1(b), 50D2(a), "59"]
        authority: WBF Commentary
        say: >-
          {Partner} must lead the required suit, for this one lead, and the leader's own penalty card stays down.
          With no card of that suit, the penalty card must be led, unless its suit is already forbidden.
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}]
        then: [both-defenders-pick-up]
      - id: both-defenders.forbid-other-suit
        when: {both-defenders-lead-option: forbid, leader-card-fits-choice: yes}
        law: [50D2(a), 50D1(a)]
        say: >-
          {Partner} must lead a penalty card that is not in a forbidden suit. If there are two, {declarer} picks one.
          The ban lasts until {partner} loses the lead.
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}, {kind: card-played, whose: partner}]
        then: [both-defenders-pick-up]
      - id: both-defenders.forbid-own-card
        when: {both-defenders-lead-option: forbid, leader-card-fits-choice: no}
        law: [50D1(b), 50D2(a), "59"]
        authority: WBF Commentary
        say: >-
          {Partner} must not lead a forbidden suit until after losing the lead, unless holding nothing else. That
          includes the leader's own penalty card, which stays down.
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}]
        then: [both-defenders-pick-up]
      - id: both-defenders.leave
        when: {both-defenders-lead-option: leave}
        law: [50D2(b), 50D1(a), 51A]
        authority: WBF Commentary
        say: >-
          {Partner} must lead a penalty card, unless an earlier restriction rules it out. {Offender} must play one to
          this trick too, if that is legal. Where a defender has two that can be played, {declarer} picks one.
        penalty: [{kind: card-played, whose: partner}]
        then: [{decision: both-defenders-comeback, as: later}, penalty-card-comeback]

  both-defenders-pick-up:
    title: The leader's partner picks up
    rules:
      - id: both-defenders.pick-up
        law: 50D2(a)
        say: "{Offender} picks up every penalty card in a suit that {declarer} named."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [picked-up-card-information, {decision: both-defenders-comeback, as: later}]

  both-defenders-comeback:
    title: Penalty cards that either defender still has
    rules:
      - id: both-defenders.comeback
        law: [50D1(a), 50D1(b)]
        say: Any penalty card still down must be played at the first legal chance.
        follow-ups:
          - when: "If {partner} is on lead while {offender} still has a penalty card"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
          - when: "If {offender} is on lead while {partner} still has a penalty card"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
            naming: {offender: partner, partner: offender}
