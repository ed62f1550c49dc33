provisions:
  "39":
    title: Taking back a card
    text: >-
      A lead made in turn may not be taken back. The second card of a trick may be taken back only to avoid a revoke or
      a failure to win the trick, and only until the next lead.
  "40":
    title: Lead out of turn
    text: A lead out of turn may be taken back until the opponent plays to it. After that it cannot be put right.
  "41":
    title: Naming one suit and leading another
    text: >-
      When the leader names one suit and leads another, the opponent may play to the card, or demand a lead of the named
      suit. The card must stay if the leader has none of that suit.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led
    aliases: [LOOT, premature-play]
    law: "40"
    decision: lead-out-of-turn
  retract-card:
    title: Taking back a card
    summary: A player wants to change a card that has been led or played
    aliases: [card-played]
    law: ["39", "40"]
    decision: retract-card
  wrong-suit-named:
    title: Wrong suit named
    summary: The leader said one suit and led another
    aliases: [misnamed lead]
    law: "41"
    decision: wrong-suit-named

facts:
  lead-played-to:
    ask: Has {opponent} played to the lead?
    type: yes-no
    yes: "{Opponent} has played to the lead"
    no: "{Opponent} has not played to the lead"
    law: ["40", "41"]
  retracted-card:
    ask: Which card does the player want back?
    law: ["39", "40"]
    choices:
      lead: A card led in turn
      wrong-lead: A card led out of turn
      faulty-reply: A second card that wrongly failed to follow suit or to win the trick
      proper-reply: A second card that was a proper play
  named-suit-option:
    ask: What does {opponent} choose?
    by: opponent
    law: "41"
    choices:
      accept:
        label: Play to the card led
        consequence: You may play to the card on the table.
      require:
        label: Require the suit named
        consequence: You may demand the suit that was named. If {offender} has none, the card on the table stays.
  holds-named-suit:
    ask: Does {offender} hold a card of the suit named?
    type: yes-no
    yes: "{Offender} holds the suit named"
    no: "{Offender} has none of the suit named"
    law: "41"

decisions:
  lead-out-of-turn:
    title: Lead out of turn
    rules:
      - id: wrong-lead.taken-back
        when: {lead-played-to: no}
        law: "40"
        verdict: same
        say: "{Offender} may take the card back, with no penalty. The lead belongs to {opponent}."
        penalty: [{kind: pick-up-card, whose: offender}]
      - id: wrong-lead.stands
        when: {lead-played-to: yes}
        law: "40"
        verdict: same
        say: >-
          {Opponent} has played to the card, so the lead stands. There is no penalty, and the winner of the trick leads
          next.
        penalty: [{kind: lead-stands}]
  retract-card:
    title: Taking back a card
    rules:
      - id: retract.lead
        when: {retracted-card: lead}
        law: "39"
        verdict: same
        say: A card led in turn cannot be taken back.
        penalty: [{kind: card-played, whose: offender}]
      - id: retract.wrong-lead
        when: {retracted-card: wrong-lead}
        then: [lead-out-of-turn]
      - id: retract.faulty-reply
        when: {retracted-card: faulty-reply}
        then: [revoke]
      - id: retract.proper-reply
        when: {retracted-card: proper-reply}
        law: "39"
        verdict: same
        say: The card stays. It could be taken back only to follow suit or to win the trick.
        penalty: [{kind: card-played, whose: offender}]
  wrong-suit-named:
    title: Wrong suit named
    rules:
      - id: named-suit.accepted
        when: [{lead-played-to: yes}, {named-suit-option: accept}]
        law: "41"
        verdict: same
        say: The card led stands, and the trick is played in its suit.
        penalty: [{kind: lead-stands}]
      - id: named-suit.required
        when: {lead-played-to: no, named-suit-option: require, holds-named-suit: yes}
        law: "41"
        verdict: same
        say: "{Offender} takes the card back and must lead the suit named."
        penalty: [{kind: pick-up-card, whose: offender}, {kind: lead-restriction, who: offender, restriction: require, duration: once}]
      - id: named-suit.none-held
        when: {lead-played-to: no, named-suit-option: require, holds-named-suit: no}
        law: "41"
        verdict: same
        say: "{Offender} has none of the suit named, so the card led must stay."
        penalty: [{kind: lead-stands}]
        also:
          - law: "41"
            do: In French practice the opponent could then call a suit.
            authority: Foster, 1914
