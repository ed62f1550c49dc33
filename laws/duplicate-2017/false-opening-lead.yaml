# Cards that look like an opening lead out of turn, but give declarer no options.

facts:
  defenders-cards-on-false-lead:
    ask: Has a defender shown a card in answer to it?
    law: [54E, 24E]
    help: >-
      Count a card played to the false lead, and a hand put down as dummy. A real opening lead by the correct defender
      does not count, and simply stands.
    choices:
      none: {label: "No", means: No defender has shown a card}
      lho: The defender on the left of the false lead has shown a card
      rho: The defender on the right of the false lead has shown a card
      both: Both defenders have shown cards

decisions:
  face-down-lead-out-of-turn:
    title: The wrong player has led face down
    rules:
      - id: opening-lead.face-down-returned
        law: [41A, "54"]
        say: The card was never faced, so it goes back into the hand unseen, with no penalty. The defender on {declarer}'s left leads.
        do: Declarer has options about this card only when a defender has faced it. Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]

  lead-during-auction:
    title: A lead is faced before the auction is over
    ask: [told-to-lead]
    asking: {told-to-lead: "Did an opponent wrongly say that the auction was over, or tell {offender} to lead?"}
    rules:
      - id: opening-lead.told-auction-over
        when: {told-to-lead: yes}
        law: [47E1, "24"]
        say: An opponent misled {offender}, so the card goes back with no penalty. Nobody has to pass because of it. The auction goes on.
        authority: Our reading of Laws 24 and 47E1
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [misled-side-information]
      - id: opening-lead.in-auction
        when: {told-to-lead: no}
        law: 24B
        do: The auction is not over, so this is a card exposed in the auction, not a lead out of turn.
        then: [{decision: card-exposed-in-auction, with: {auction-exposure-cause: led}}]

  false-lead-answered:
    title: Defenders' cards shown after a lead by the declaring side
    ask: [defenders-cards-on-false-lead, penalty-card-waived]
    asking:
      penalty-card-waived: The declaring side started the muddle. Do you rule that the defenders' cards are not penalty cards?
    rules:
      - id: false-lead.unanswered
        when: {defenders-cards-on-false-lead: none}
      - id: false-lead.waived
        when: {defenders-cards-on-false-lead: [lho, rho, both], penalty-card-waived: yes}
        law: ["50", 24E]
        say: The declaring side caused this, so the defenders pick their cards up too. There are no penalty cards for it.
      - id: false-lead.left
        when: {defenders-cards-on-false-lead: lho, penalty-card-waived: no}
        then: [{decision: card-played-to-false-lead, as: left, naming: {offender: lho, partner: rho}}]
      - id: false-lead.right
        when: {defenders-cards-on-false-lead: rho, penalty-card-waived: no}
        then: [{decision: card-played-to-false-lead, as: right, naming: {offender: rho, partner: lho}}]
      - id: false-lead.both
        when: {defenders-cards-on-false-lead: both, penalty-card-waived: no}
        then:
          - {decision: card-played-to-false-lead, as: left, naming: {offender: lho, partner: rho}}
          - {decision: card-played-to-false-lead, as: right, naming: {offender: rho, partner: lho}}

  card-played-to-false-lead:
    title: A defender's card shown before any real lead
    rules:
      - id: false-lead.penalty-card
        law: [24E, 50B, 50D1(a)]
        say: Each card that {offender} showed is a major penalty card, and must be played at the first legal chance.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
        also:
          - {law: 50D2, say: "While one is down, {partner} must wait for {declarer}'s choice before every lead, even the opening lead."}
        follow-ups:
          - when: "If {partner} is on lead, now or later, while {offender} has a penalty card"
            say: Call me before that lead, and I will give {declarer} the options.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
