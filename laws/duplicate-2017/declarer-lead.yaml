provisions:
  "55": {title: Declarer leads out of turn}
  55A:
    text: >-
      When declarer leads out of turn, from hand or from dummy, either defender may accept the lead under Law 53 or have
      it taken back. If they disagree, the defender who would play next to that lead decides. Law 47E1 covers a declarer
      who was wrongly told to lead.
    readings:
      - authority: WBF Commentary
        text: Offer the choice to both defenders at once. The next player's wish matters only if they differ.
    mistake: Following whichever defender speaks first, or letting declarer correct the lead without asking the defenders.
  55B: {title: Declarer's lead is refused}
  55B1: If the lead belonged to a defender, the refused card goes back to the hand it came from, and that is all.
  55B2:
    text: If the lead belonged to declarer's other hand, the refused card goes back and declarer must lead from that other hand.
    mistake: Making declarer lead the same suit from the correct hand. Any card will do.
  55C:
    text: Law 16 applies if declarer then takes a line of play that could rest on something learnt through the wrong lead.
    readings:
      - authority: WBF Commentary
        text: >-
          Adjust the score when the defenders' refusal may have shown declarer where a card lies. Consider it when they
          accepted the lead, too.

facts:
  declarer-lead-option:
    ask: Either defender may choose, without conferring. If you disagree, {lho} decides.
    by: defenders
    law: [55A, 10C1, 10C2]
    help: Put the choice to both defenders together. Who speaks first does not matter.
    authority: WBF Commentary
    choices:
      accept:
        label: Accept the lead
        means: The defenders accept the lead
        law: [55A, 53A]
        consequence: You may accept the lead. Play goes on from that card.
        outcome:
          id: declarer-lead.accepted
          law: [55A, 53A]
          verdict: same
          say: The lead stands, with no penalty. {Lho} plays to it.
          penalty: {kind: lead-stands}
          then: declarer-lead-information
      refuse:
        label: Refuse the lead
        means: The defenders refuse the lead
        law: 55B
        consequence: You may have the card put back, with no penalty. The correct hand then leads, in any suit.
  declarer-used-wrong-lead:
    ask: Could the wrong lead have guided {declarer}'s play?
    test: Yes if what it brought out could suggest the line taken, and another line was a logical alternative.
    type: yes-no
    by: director
    yes: Declarer chose a line that the wrong lead could have suggested, over a logical alternative
    no: Declarer's line owed nothing to the wrong lead, or had no logical alternative
    law: [55C, 16B1]
    help: >-
      Ask what the defenders' choice, or a card that they took back, told declarer. Then give the position, without the
      wrong lead, to players of the same standard. A line that a fair number would consider, and some would choose, is a
      logical alternative.
    examples:
      - text: >-
          With a two-way finesse for the queen, declarer leads dummy's jack from the wrong hand. The next player refuses
          it, and declarer then finesses against that player.
        answer: yes
        source: WBF Commentary, Example 44
      - {text: "The same jack is accepted. Declarer rises with the ace and finesses the other way.", answer: yes, source: "WBF Commentary, Example 44"}
      - {text: "The finesse can be taken only one way, and the contract needs it.", answer: no}
  wrong-lead-damage:
    ask: Were {non-offenders} damaged?
    test: Yes if they would have expected a better result on a line that {declarer} was free to take.
    type: yes-no
    by: director
    yes: The defenders were damaged
    no: The defenders were not damaged
    law: [12B1, 16B3]
    help: Compare the table result with the likely result of the lines that declarer was free to take.
    examples:
      - {text: "The finesse won, and taking it the other way would have lost a trick.", answer: yes}
      - {text: "Every line leads to the same number of tricks.", answer: no}

decisions:
  declarer-lead-option:
    title: The defenders' options after declarer's lead out of turn
    ask: [declarer-lead-option, rightful-player]
    asking: {rightful-player: "Whose lead was it?"}
    rules:
      - id: declarer-lead.defenders-turn
        when: {declarer-lead-option: refuse, rightful-player: [lho, rho]}
        law: [55B1, 55A]
        say: The card goes back into the hand that it came from.
        do: Any earlier penalty card or lead restriction still applies.
        penalty: {kind: pick-up-card, whose: offender}
        then: [lead-returns-to-defender, declarer-lead-information]
      - id: declarer-lead.wrong-hand
        when: {declarer-lead-option: refuse, rightful-player: partner}
        law: [55B2, 55A]
        verdict: same
        say: The card goes back, with no penalty. {Declarer} must lead from the other hand, and may choose any card there.
        penalty: {kind: pick-up-card, whose: offender}
        also: {law: 60B, more: A defender who plays before that lead will have a major penalty card.}
        then: declarer-lead-information

  lead-returns-to-defender:
    title: Which defender leads
    match: first
    rules:
      - {id: declarer-lead.left-leads, when: {rightful-player: lho}, law: 55B1, verdict: "The lead is refused, with no penalty. {Lho} leads."}
      - {id: declarer-lead.right-leads, law: 55B1, verdict: "The lead is refused, with no penalty. {Rho} leads."}

  declarer-lead-review:
    title: When declarer's line is judged
    by-answer:
      play-over: {yes: declarer-lead-gain, no: {decision: declarer-lead-gain, wait: after-play}}

  declarer-lead-gain:
    title: Whether declarer gained from the wrong lead
    rules:
      - id: declarer-lead.line-was-fair
        when: {declarer-used-wrong-lead: no}
        law: [55C, 16B1]
        verdict: same
        say: The result stands. {Declarer} was free to take that line.
      - id: declarer-lead.no-damage
        when: {declarer-used-wrong-lead: yes, wrong-lead-damage: no}
        law: [55C, 16B1, 12B1]
        verdict: same
        say: The result stands. {Declarer} should not have taken that line, but it cost {non-offenders} nothing.
      - id: declarer-lead.adjusted
        when: {declarer-used-wrong-lead: yes, wrong-lead-damage: yes}
        law: [55C, 16B1, 16B3]
        verdict: same
        say: I am adjusting the score for {non-offenders}. The wrong lead may have shown {declarer} how to play.
        then: assigned-score

passages:
  declarer-lead-information:
    id: declarer-lead.information
    title: Declarer may not use the defenders' choice
    law: 55C
    say: "{Declarer} must not use anything learnt from the defenders' choice."
    follow-ups:
      - {when: "If it helped {declarer}", say: Call me after play., law: 55C, irregularity: lead-out-of-turn, facts: {wrong-lead: declarer-gained}}
