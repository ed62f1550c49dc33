format: 1
id: seated
title: A game with seats
common: [wrong-lead, lead-choice]
event: [form]

names:
  offender: {plain: the offender, fact: offender-seat, words: [North, East, South, West]}
  partner: {plain: the offender's partner, fact: offender-seat, words: [South, West, North, East]}
  declarer: {plain: declarer, fact: declarer-seat, words: [North, East, South, West]}
  suit: {plain: that suit, fact: suit, words: [spades, hearts]}

provisions:
  "1": A lead by the wrong defender may be accepted or refused.
  "2": Declarer may have a penalty card picked up when its owner's partner leads.
  "3": A card that is dropped may cost points.

facts:
  offender-seat: {ask: "Who did it?", type: wording, choices: [north, east, south, west]}
  declarer-seat: {ask: "Who is declarer?", type: wording, choices: [north, east, south, west]}
  suit: {ask: "Which suit?", type: wording, choices: [spades, hearts]}
  offender: {ask: "Whose card?", complete: yes, choices: {defender: A defender's, declarer: Declarer's}}
  form: {ask: "What is the form of scoring?", choices: {pairs: It is pairs, teams: It is teams}}
  told: {ask: "Were they told to lead?", type: yes-no, yes: They were told to lead}
  dummy-seen: {ask: "Was dummy seen?", type: yes-no, yes: Dummy was seen}
  card-down:
    ask: Was a card already down?
    type: yes-no
    yes: A card was already down
    board: {is: yes, has: {kind: penalty-card, who: offender}}
  lead:
    ask: How was it led?
    choices:
      faced: {label: Face up, then: faced-lead}
      hidden: {label: Face down, rare: yes, outcome: {id: lead.hidden, law: "1", say: It is taken back., verdict: same}}
  option:
    ask: "{Declarer} chooses."
    by: declarer
    decision: lead-option
    choices:
      swap:
        label: Be dummy
        consequence: You may be dummy.
        outcome: {law: "1", say: "{Declarer} is dummy.", verdict: same, penalty: {kind: change-declarer}}
      refuse: {label: Refuse, consequence: "You may have {partner} lead.", then: [penalty-card, second-card]}

seating:
  - {when: {lead: faced}, player: offender, sits: right, of: declarer, why: The wrong leader is on declarer's right.}
  - {when: {offender: defender}, player: offender, sits: [left, right], of: declarer, why: A defender is beside declarer.}
  - {when: {offender: declarer}, player: offender, sits: same, of: declarer, why: That is not declarer's seat.}

in-force:
  - kind: penalty-card
    suit: suit
    law: "2"
    say: "{Offender} has a penalty card in {suit}"
    still: "Is {offender}'s card still down?"
    follow-ups: {when: "{Partner} is on lead", say: Declarer chooses., law: "2", irregularity: lead-choice}

irregularities:
  wrong-lead: {title: Wrong lead, law: "1", decision: lead, who: "Who led?", roles: {offender: the leader}}
  lead-choice: {title: Lead over a penalty card, law: "2", decision: pick-up, who: "Who has the penalty card?"}
  dropped: {title: Dropped card, law: "3", decision: dropped, who: "Who dropped it?"}

decisions:
  faced-lead:
    special-cases: [told, dummy-seen, card-down]
    match: first
    rules:
      - {id: lead.told, when: {told: yes}, law: "1", say: No penalty., verdict: same}
      - {id: lead.dummy-seen, when: {dummy-seen: yes}, law: "1", say: It must be accepted., verdict: The lead stands.}
    otherwise: lead-option
  second-card:
    rules: [{id: lead.second-card, when: {card-down: yes}, law: "1", say: Both cards stay down.}]
    otherwise: nothing
  dropped:
    by-answer: {offender: {defender: dropped-points, declarer: no-penalty}}
  dropped-points:
    rules:
      - {id: dropped.pairs, when: {form: pairs}, law: "3", say: It costs a point., verdict: same, offences: yes}
      - {id: dropped.teams, when: {form: teams}, law: "3", say: It costs an IMP., verdict: same}

passages:
  no-penalty: {law: "3", say: There is no penalty., verdict: same}
  penalty-card:
    id: lead.penalty-card
    law: "1"
    verdict: "{Offender} has a penalty card. {Partner} leads."
    say: Leave it face up.
    more: It must be played at the first chance.
    penalty: {kind: penalty-card, grade: major, whose: offender, card: new}
  pick-up:
    law: "2"
    say: "{Offender} picks it up."
    verdict: same
    penalty: {kind: pick-up-card, whose: offender}
    board: {ends: penalty-card, who: offender}
