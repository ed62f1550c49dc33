# Cards that look like an opening lead out of turn, but give declarer no options.

facts:
  defenders-cards-on-false-lead:
    ask: Has a defender shown a card in answer to it?
    law: [54E, 24E]
    complete: yes
    help: >-
      Count a card played to the false lead, and a hand put down as dummy. A real opening lead by the correct defender
      does not count, and simply stands.
    choices:
      none: {label: "No", means: No defender has shown a card}
      lho: {label: "{Lho} has", means: "{Lho} has shown a card"}
      rho: {label: "{Rho} has", means: "{Rho} has shown a card"}
      both: {label: Both have, means: Both defenders have shown cards}

passages:
  face-down-lead-out-of-turn:
    id: opening-lead.face-down-returned
    title: The wrong player has led face down
    law: [41A, "54"]
    verdict: same
    say: "{Offender} takes the card back unseen, with no penalty. {Declarers-lho} leads."
    do: Any earlier penalty card or lead restriction still applies.
    more: Declarer has options about this card only when a defender has faced it.
    penalty: {kind: pick-up-card, whose: offender}

  card-played-to-false-lead:
    id: false-lead.penalty-card
    title: A defender's card shown before any real lead
    law: [24E, 50B, 50D1(a)]
    say: Each card that {offender} showed is a major penalty card, to be played at the first legal chance.
    penalty: {kind: penalty-card, grade: major, whose: offender, card: new}
    also: {law: 50D2, say: "While one is down, {partner} must wait for {declarer}'s choice before every lead, even the first."}
    follow-ups:
      - when: "{Partner} is on lead"
        say: Call me first.
        law: 50D2
        irregularity: lead-restriction
        facts: {restricted-lead: not-made}

decisions:
  false-lead-answered:
    title: Defenders' cards shown after a lead by the declaring side
    ask: [defenders-cards-on-false-lead, penalty-card-waived]
    asking: {penalty-card-waived: "{Offender} started the muddle. Do you excuse the defenders' cards?"}
    rules:
      - id: false-lead.unanswered
        when: {defenders-cards-on-false-lead: none}
        law: 54E
        verdict: "{Offender}'s card goes back, with no penalty. {Declarers-lho} leads."
      - id: false-lead.waived
        when: {defenders-cards-on-false-lead: [lho, rho, both], penalty-card-waived: yes}
        law: ["50", 24E]
        verdict: Every card goes back, with no penalty cards. {Declarers-lho} leads.
        say: "{Offender} caused this, so {non-offenders} pick their cards up too."
      - id: false-lead.left
        when: {defenders-cards-on-false-lead: lho, penalty-card-waived: no}
        law: 24E
        verdict: Each card shown by {lho} is a major penalty card. {Declarers-lho} leads.
        then: {decision: card-played-to-false-lead, scope: left, without: suit, naming: {offender: lho, partner: rho}}
      - id: false-lead.right
        when: {defenders-cards-on-false-lead: rho, penalty-card-waived: no}
        law: 24E
        verdict: Each card shown by {rho} is a major penalty card. {Declarers-lho} leads.
        then: {decision: card-played-to-false-lead, scope: right, without: suit, naming: {offender: rho, partner: lho}}
      - id: false-lead.both
        when: {defenders-cards-on-false-lead: both, penalty-card-waived: no}
        law: 24E
        verdict: Each card shown by {non-offenders} is a major penalty card. {Declarers-lho} leads.
        then:
          - {decision: card-played-to-false-lead, scope: left, without: suit, naming: {offender: lho, partner: rho}}
          - {decision: card-played-to-false-lead, scope: right, without: suit, naming: {offender: rho, partner: lho}}

  lead-during-auction:
    title: A lead is faced before the auction is over
    asking: {told-to-lead: "Did an opponent's words make {offender} think that it was time to lead?"}
    rules:
      - id: opening-lead.in-auction
        when: {told-to-lead: no}
        law: 24B
        more: The auction is not over, so this is a card exposed in the auction, not a lead out of turn.
        then: {decision: card-exposed-in-auction, given: {auction-exposure-cause: led}}
      - id: opening-lead.told-auction-over
        when: {told-to-lead: yes}
        law: [47E1, "24"]
        authority: Our reading of Laws 24 and 47E1
        verdict: same
        say: "{Offender} was misled, so the card goes back with no penalty. Nobody has to pass. The auction goes on."
        penalty: {kind: pick-up-card, whose: offender}
        then: misled-side-information
