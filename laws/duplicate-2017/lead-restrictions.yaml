# The offender here is the owner of the penalty card, and partner is the defender on lead.

provisions:
  50D2:
    text: >-
      A defender whose partner has a major penalty card may not lead until declarer has announced one of the choices
      that follow. A card led before then comes under Law 49.
    readings:
      - authority: WBF Commentary
        text: >-
          When both defenders have penalty cards, the restriction that comes from partner's card ranks above the duty
          to lead one's own. The director offers every option, even one that looks useless, and explains its effect.
  50D2(a):
    text: >-
      Declarer may demand a lead of the penalty card's suit, or may ban that suit until the defender loses the lead.
      With either choice the owner picks the card up, and it stops being a penalty card. Law 51 covers two or more cards.
    mistake: >-
      Leaving the card on the table after a suit is required or forbidden, or not saying how long each lasts.
      A demand is for one lead. A ban runs until that defender loses the lead.
  50D2(a) fn: Law 59 covers a defender who cannot lead as told.
  50D2(b):
    text: >-
      Declarer may leave the lead free. The defender then leads any card, and the penalty card stays down. Law 50D
      goes on applying while it is there.
    readings:
      - {authority: "WBF minute, 2010", text: The freedom to lead any card is still limited by Law 50E.}
  50D2(b) fn: If the same defender is on lead at the next trick with the card still down, all of Law 50D2 applies afresh.
  "51": {title: Two or more penalty cards}
  51B: {title: The owner's partner is on lead}
  51B1: {title: Penalty cards in one suit}
  51B1(a): >-
    If declarer demands a lead of that suit, the owner picks up all the penalty cards in it, and may play any legal
    card to the trick.
  51B1(b): >-
    If declarer bans that suit, the owner picks up all the penalty cards in it, and may play any legal card to the
    trick. The ban runs until the leader loses the lead.
  51B2: {title: Penalty cards in more than one suit}
  51B2(a): Declarer may name one of those suits and demand that it be led. Law 51B1(a) then applies to that suit.
  51B2(b): >-
    Declarer may ban any or all of those suits. The owner picks up the penalty cards in each banned suit, and makes any
    legal play to the trick. The ban runs until the leader loses the lead.
  51B2(c): >-
    Declarer may leave the lead free. The defender then leads any card, and all the penalty cards stay down.
    Laws 50 and 51 go on applying while they are there.
  51B fn1: Law 59 covers a defender who cannot lead as told.
  51B fn2: If the same defender is on lead at the next trick, all of Law 51B2 applies afresh.

irregularities:
  lead-restriction:
    title: Lead restriction
    summary: A defender is on lead while partner has a penalty card
    aliases: [lead options]
    law: [50D2, 51B]
    decision: lead-restriction
    see-also: [penalty-card]

facts:
  restricted-lead:
    suggested-by: lead-restriction
    ask: How far has the lead got?
    law: 50D2
    choices:
      not-made: {label: A defender is about to lead, means: The lead has not been made}
      already-restricted:
        label: A defender is about to lead, and another ruling restricts that lead too
        means: Another ruling restricts the same lead
      too-soon: {label: The defender led before declarer was given the options, means: "{Partner} led before declarer had chosen"}
      disobeyed: {label: The defender led against declarer's choice of suit, means: "{Partner} led against declarer's choice"}
      withdrawn-call: {label: "There is no penalty card: this is about a call that was taken back", means: The question is about a withdrawn call}
  partner-restriction:
    ask: What is the other restriction on {partner}'s lead?
    law: [26B, 50D2(a)]
    choices:
      to-choose: "{Offender} had a call withdrawn, and declarer has yet to choose a suit to forbid"
      chosen: Declarer has already required or forbidden a suit
  leader-penalty-card:
    ask: Does {partner}, who is on lead, have a penalty card too?
    scoped: yes
    law: 50D1(b)
    choices:
      none: {label: "No", means: The leader has no penalty card}
      minor: {label: "Yes, a minor one", means: The leader has a minor penalty card}
      major: {label: "Yes, at least one major one", means: The leader has a major penalty card too}
  penalty-cards-one-suit:
    ask: Are all {offender}'s penalty cards in one suit?
    type: yes-no
    scoped: yes
    yes: The penalty cards are all in one suit
    no: The penalty cards are in more than one suit
    law: 51B
  lead-option:
    ask: "{Declarer} has three options about the penalty card's suit. {Partner} must not lead until {declarer} chooses."
    by: declarer
    scoped: yes
    law: 50D2
    help: Read out all three options first. Declarer chooses without help from dummy.
    choices:
      require:
        label: Require the suit
        means: Declarer requires the suit
        law: 50D2(a)
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks the card up.
      forbid:
        label: Forbid the suit
        means: Declarer forbids the suit
        law: 50D2(a)
        consequence: You may forbid {partner} to lead {suit} until that player loses the lead. {Offender} picks the card up.
      leave:
        label: Leave the card down
        means: Declarer leaves the card on the table
        law: 50D2(b)
        consequence: >-
          You may let {partner} lead anything not already ruled out. The card stays face up and must be played at the
          first legal chance. While it is there, you choose again whenever {partner} is on lead.
  one-suit-lead-option:
    ask: "{Declarer} has three options about the penalty cards' suit. {Partner} must not lead until {declarer} chooses."
    by: declarer
    scoped: yes
    law: 51B1
    help: Read out all three options first. Declarer chooses without help from dummy.
    choices:
      require:
        label: Require the suit
        means: Declarer requires the suit
        law: 51B1(a)
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks up all the penalty cards.
      forbid:
        label: Forbid the suit
        means: Declarer forbids the suit
        law: 51B1(b)
        consequence: >-
          You may forbid {partner} to lead {suit} until that player loses the lead. {Offender} picks up all the
          penalty cards.
      leave:
        label: Leave the cards down
        means: Declarer leaves the cards on the table
        law: [50D2(b), 51A]
        consequence: >-
          You may let {partner} lead anything not already ruled out. The cards stay face up, and you pick which is
          played when they can be. While any is there, you choose again whenever {partner} is on lead.
  several-suits-lead-option:
    ask: "{Declarer} has three options about the penalty cards' suits. {Partner} must not lead until {declarer} chooses."
    by: declarer
    scoped: yes
    law: 51B2
    help: Read out all three options first. Declarer chooses without help from dummy, and names the suit or suits.
    choices:
      require:
        label: Require one suit
        means: Declarer requires one of the suits
        law: 51B2(a)
        consequence: >-
          You may make {partner} lead one of those suits, for this one lead. {Offender} picks up the penalty cards in
          that suit. The others stay down.
      forbid:
        label: Forbid one or more suits
        means: Declarer forbids one or more of the suits
        law: 51B2(b)
        consequence: >-
          You may forbid any or all of those suits until {partner} loses the lead. {Offender} picks up the penalty
          cards in each suit you forbid. Any others stay down.
      leave:
        label: Leave the cards down
        means: Declarer leaves the cards on the table
        law: 51B2(c)
        consequence: >-
          You may let {partner} lead anything not already ruled out. The cards stay face up, and each must be played
          at the first legal chance. While any is there, you choose again whenever {partner} is on lead.

decisions:
  lead-restriction:
    title: A defender is on lead while partner has a penalty card
    ask: [restricted-lead, penalty-cards, declarer-played-since, penalty-card-waived]
    asking:
      penalty-cards: What penalty cards does the defender who is not on lead have?
      declarer-played-since: Has declarer played to that lead, from hand or dummy?
      penalty-card-waived: The card led is a penalty card, unless you excuse it, say because no warning was given. Do you excuse it?
    rules:
      - id: lead-restriction.minor
        when: {penalty-cards: one-minor, restricted-lead: [not-made, too-soon]}
        overrides: [lead-restriction.options, lead-restriction.too-soon, lead-restriction.too-soon-excused,
                    lead-restriction.played-on]
        law: [50C, 50E1]
        say: A minor penalty card gives {declarer} no say in the lead. It does not restrict what {partner} leads.
      - id: lead-restriction.options
        when: {restricted-lead: not-made}
        then: [lead-options]
      - id: lead-restriction.last-of-several
        when: {restricted-lead: not-made, penalty-cards: last-of-several}
        overrides: [lead-restriction.options]
        then: [last-penalty-card, lead-options]
      - id: lead-restriction.already-restricted
        when: {restricted-lead: already-restricted}
        then: [other-restriction-at-lead, lead-options]
      - id: lead-restriction.already-restricted-minor
        when: {restricted-lead: already-restricted, penalty-cards: one-minor}
        overrides: [lead-restriction.already-restricted]
        law: 50C
        say: A minor penalty card gives {declarer} no further say in the lead.
        then: [other-restriction-at-lead]
      - id: lead-restriction.too-soon
        when: {restricted-lead: too-soon, declarer-played-since: no, penalty-card-waived: no}
        law: [50D2, "49", 50B]
        say: "{Partner} had to wait for {declarer} to choose. The card that was led is now a major penalty card too."
        penalty: [{kind: penalty-card, grade: major, whose: partner, card: new}]
        then: [both-defenders-lead-option]
      - id: lead-restriction.too-soon-excused
        when: {restricted-lead: too-soon, declarer-played-since: no, penalty-card-waived: yes}
        law: ["50", 50D2, 16C2]
        authority: Our reading of Law 50
        say: The card that was led goes back with no penalty, but {offender} must not use the sight of it. {Declarer} chooses first.
        penalty: [{kind: pick-up-card, whose: partner}]
        then: [lead-options]
      - id: lead-restriction.played-on
        when: {restricted-lead: too-soon, declarer-played-since: yes}
        law: [60A1, 60A3, 50D2]
        authority: Our reading of Laws 50D2 and 60A
        say: >-
          {Declarer} has played on, so the lead stands. {Offender} must still play a penalty card at the first legal
          chance. While one is down, {partner} must wait before every lead.
        penalty: [{kind: lead-stands}]
        follow-ups:
          - when: "If {partner} is on lead again while a penalty card is down"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
      - id: lead-restriction.disobeyed
        when: {restricted-lead: disobeyed}
        law: [61A, "59"]
        say: Leading against {declarer}'s choice is a revoke, unless {partner} had no card that would obey it, or it had ended.
        follow-ups:
          - when: If the choice was still in force, and the leader could have obeyed
            say: I will rule on this as a revoke.
            law: 61A
            irregularity: revoke
            facts: {offender: defender, revoke-against-restriction: yes}
            naming: {offender: partner, partner: offender}
      - {id: lead-restriction.withdrawn-call, when: {restricted-lead: withdrawn-call}, law: 26B, then: [withdrawn-call-lead-restriction]}

  other-restriction-at-lead:
    title: Another ruling restricts the same lead
    ask: [partner-restriction]
    rules:
      - id: other-restriction.to-choose
        when: {partner-restriction: to-choose}
        law: 26B
        say: This is {partner}'s first turn to lead, so {declarer} may also forbid a suit because of the withdrawn call.
        do: If declarer has made that choice already, it stands. The same suit cannot be both required and forbidden.
        then: [withdrawn-call-lead-option, withdrawn-call-unauthorized-in-play]
      - id: other-restriction.chosen
        when: {partner-restriction: chosen}
        law: [26B, 50D2(a)]
        authority: Our reading of Laws 26B and 50D2
        say: "{Partner} must still obey the earlier restriction. It comes before anything that {declarer} chooses now."
        do: The Laws do not say which gives way when two restrictions clash. We keep the earlier one.

  lead-options:
    title: Which options declarer has
    ask: [penalty-cards, leader-penalty-card]
    rules:
      - id: lead-options.one-card
        when: {leader-penalty-card: none}
        then: [lead-option]
      - id: lead-options.one-card-leader-minor
        when: {leader-penalty-card: minor}
        then: [lead-option, leader-minor-card]
      - id: lead-options.one-card-leader-major
        when: {leader-penalty-card: major}
        then: [both-defenders-lead-option]
      - id: lead-options.several
        when: {penalty-cards: several}
        overrides: [lead-options.one-card, lead-options.one-card-leader-minor, lead-options.one-card-leader-major]
        then: [several-cards-lead-options]

  several-cards-lead-options:
    title: Which options two or more penalty cards give
    ask: [leader-penalty-card, penalty-cards-one-suit]
    rules:
      - id: lead-options.one-suit
        when: {leader-penalty-card: none, penalty-cards-one-suit: yes}
        then: [one-suit-lead-option]
      - id: lead-options.one-suit-leader-minor
        when: {leader-penalty-card: minor, penalty-cards-one-suit: yes}
        then: [one-suit-lead-option, leader-minor-card]
      - id: lead-options.several-suits
        when: {leader-penalty-card: none, penalty-cards-one-suit: no}
        then: [several-suits-lead-option]
      - id: lead-options.several-suits-leader-minor
        when: {leader-penalty-card: minor, penalty-cards-one-suit: no}
        then: [several-suits-lead-option, leader-minor-card]
      - id: lead-options.several-leader-major
        when: {leader-penalty-card: major}
        law: 51B
        then: [both-defenders-lead-option]

  leader-minor-card:
    title: The leader's own minor penalty card
    rules:
      - id: lead-options.leader-minor
        law: 50C
        say: "{Partner} still has a minor penalty card. To lead its suit, the card must be that one or an honour."

  lead-option:
    title: Declarer's options when the partner of a major penalty card is on lead
    ask: [lead-option]
    rules:
      - id: lead-option.require
        when: {lead-option: require}
        then: [suit-required, penalty-card-picked-up]
      - id: lead-option.forbid
        when: {lead-option: forbid}
        then: [suit-forbidden, penalty-card-picked-up]
      - id: lead-option.leave
        when: {lead-option: leave}
        law: 50D2(b)
        say: "{Partner} may lead any card, unless already restricted. The penalty card stays face up."
        follow-ups:
          - when: "If {partner} is on lead again, and this is still the only penalty card"
            say: Call me before that lead. {Declarer} has the same three options again.
            law: 50D2(b) fn
            irregularity: lead-restriction
            facts: {penalty-cards: one-major, restricted-lead: not-made, leader-penalty-card: none}
        then: [major-card-play-duty, penalty-card-comeback]

  card-left-at-restricted-lead:
    title: The penalty card is left down, and another ruling restricts the lead
    rules:
      - id: lead-option.leave-restricted
        law: 50D2(b)
        say: The penalty card stays face up. It adds no restriction to this lead.
        follow-ups:
          - when: "If {partner} is on lead again, and this is still the only penalty card"
            say: Call me before that lead. {Declarer} chooses again. A ban that is still running stays in force.
            law: 50D2(b) fn
            irregularity: lead-restriction
            facts: {penalty-cards: one-major, restricted-lead: not-made, leader-penalty-card: none}
        then: [major-card-play-duty, penalty-card-comeback]

  suit-required:
    title: The penalty card's suit must be led
    rules:
      - id: lead-option.suit-required
        law: [50D2(a), 50D2(a) fn, "59"]
        say: "{Partner} must lead {suit} now, or with none may lead anything legal. This is for one lead only."
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}]

  suit-forbidden:
    title: The penalty card's suit must not be led
    rules:
      - id: lead-option.suit-forbidden
        law: [50D2(a), 50D2(a) fn, "59"]
        say: "{Partner} must not lead {suit} until after losing the lead, unless holding nothing else."
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}]

  penalty-card-picked-up:
    title: The penalty card goes back into the hand
    rules:
      - id: penalty-card.picked-up
        law: 50D2(a)
        say: "{Offender} picks the card up. It is no longer a penalty card."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [picked-up-card-information]

  picked-up-card-information:
    title: What may be known of a penalty card that was picked up
    rules:
      - id: penalty-card.picked-up-information
        law: [50E2, 16C2]
        say: >-
          {Partner} must not use anything learnt from seeing what was picked up, even in choosing this lead.
          {Declarer} may use it.
        follow-ups:
          - when: If {partner} may have used it
            say: Call me back after play. I will adjust the score if that did damage.
            law: 16C3
            irregularity: penalty-card
            facts: {penalty-card-question: after-play, penalty-card-state: picked-up}

  one-suit-lead-option:
    title: Declarer's options with several penalty cards in one suit
    ask: [one-suit-lead-option]
    rules:
      - id: one-suit-option.require
        when: {one-suit-lead-option: require}
        law: 51B1(a)
        say: "{Offender} picks up all the penalty cards, and may play any legal card to this trick."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [suit-required, picked-up-card-information]
      - id: one-suit-option.forbid
        when: {one-suit-lead-option: forbid}
        law: 51B1(b)
        say: "{Offender} picks up all the penalty cards, and may play any legal card to this trick."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [suit-forbidden, picked-up-card-information]
      - id: one-suit-option.leave
        when: {one-suit-lead-option: leave}
        law: 50D2(b)
        say: "{Partner} may lead any card, unless already restricted. The penalty cards stay face up."
        follow-ups:
          - when: "If {partner} is on lead again, and exactly these penalty cards are still down"
            say: Call me before that lead. {Declarer} has the same three options again.
            law: 50D2(b) fn
            irregularity: lead-restriction
            facts: {restricted-lead: not-made, penalty-cards: several, penalty-cards-one-suit: yes}
            keep: [leader-penalty-card]
        then:
          - {decision: several-cards-play-duty, as: later}
          - {decision: several-cards-lead-duty, as: later}
          - penalty-card-comeback

  several-suits-lead-option:
    title: Declarer's options with penalty cards in several suits
    ask: [several-suits-lead-option]
    rules:
      - id: several-suits-option.require
        when: {several-suits-lead-option: require}
        law: [51B2(a), 51B fn1, "59"]
        say: "{Partner} must lead the suit that {declarer} named, or with none may lead anything legal. This is for one lead only."
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}]
        also:
          - law: 51B1(a)
            say: "{Offender} picks up every penalty card in that suit. Those in other suits stay down as major penalty cards."
            penalty: [{kind: pick-up-card, whose: offender}]
        then: [picked-up-card-information, {decision: remaining-penalty-cards, as: later}]
      - id: several-suits-option.forbid
        when: {several-suits-lead-option: forbid}
        law: [51B2(b), 51B fn1, "59"]
        say: "{Partner} must not lead any suit that {declarer} named until after losing the lead, unless holding nothing else."
        penalty: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}]
        also:
          - law: 51B2(b)
            say: "{Offender} picks up every penalty card in a forbidden suit. Any others stay down as major penalty cards."
            penalty: [{kind: pick-up-card, whose: offender}]
        then: [picked-up-card-information, {decision: remaining-penalty-cards, as: later}]
      - id: several-suits-option.leave
        when: {several-suits-lead-option: leave}
        law: [51B2(c), 51B fn2]
        say: "{Partner} may lead any card, unless already restricted. The penalty cards stay face up."
        follow-ups:
          - when: "If {partner} is on lead again, and exactly these penalty cards are still down"
            say: Call me before that lead. {Declarer} has the same three options again.
            law: 51B fn2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made, penalty-cards: several, penalty-cards-one-suit: no}
            keep: [leader-penalty-card]
        then:
          - {decision: several-cards-play-duty, as: later}
          - {decision: several-cards-lead-duty, as: later}
          - penalty-card-comeback

  remaining-penalty-cards:
    title: Penalty cards left down after a suit is required or forbidden
    rules:
      - id: lead-options.remaining
        law: [50D1(a), 50D2]
        say: Any penalty card still down must be played at the first legal chance.
        follow-ups:
          - when: "If {partner} is on lead again while {offender} has a penalty card"
            say: Call me before that lead. {Declarer} chooses again. A ban that is still running stays in force.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
