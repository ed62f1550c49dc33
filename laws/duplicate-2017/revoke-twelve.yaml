# Law 62D: a revoke on trick twelve. The provisions are in revoke.yaml.

facts:
  revoke-hands-returned:
    ask: Were all four hands back in the board before the revoke on trick twelve was found?
    type: yes-no
    yes: All four hands were back in the board
    no: The hands were not all back in the board
    law: 62D1
  revoke-before-partner:
    ask: Did {offender} revoke before {partner}'s turn to play to trick twelve?
    type: yes-no
    yes: "{Partner} had still to play to trick twelve"
    no: "{Partner} had already played to trick twelve"
    law: 62D2

impossible:
  - why: The hands go back in the board only after play.
    when: {play-over: no, revoke-hands-returned: yes}

decisions:
  revoke-twelve:
    title: An established revoke on trick twelve
    ask: [other-revoke, revoke-raised-late, revoke-hands-returned]
    match: first
    rules:
      - id: revoke-twelve.too-late
        when: [{revoke-hands-returned: yes}, {revoke-raised-late: yes}]
        law: [62D1, 63B, 64B6]
        say: The hands were back in the board, so it is too late to correct the revoke on trick twelve.
      - id: revoke-twelve.among-several
        when: {other-revoke: yes}
        law: [62D1, 64B6, 63B]
        say: The revoke on trick twelve must be corrected, and the last two tricks played again. Any earlier revoke stands.
        verdict: same
        also:
          - {law: 62D2, do: "If a defender made it before partner's turn, partner must not use the sight of the card taken back."}
    otherwise: revoke-twelve-corrected

  revoke-twelve-corrected:
    title: Trick twelve is played again
    asking: {offender: "Which hand is {offender}'s?"}
    rules:
      - id: revoke-twelve.defender
        when: {offender: defender}
        law: [62D1, 62B1]
        say: The revoke must be corrected. {Offender} plays the legal card to trick twelve. The other stays face up for the last.
        verdict: same
        penalty: {kind: penalty-card, grade: major, whose: offender, card: new}
        board: nothing  # it is the last card, so nothing is left to enforce
        then: [cards-after-twelve, twelve-information]
      - id: revoke-twelve.declaring-side
        when: {offender: [declarer, dummy]}
        law: [62D1, 62B2]
        say: The revoke must be corrected. {Declarer} plays the legal card to trick twelve, and the other to the last trick.
        verdict: same
        penalty: {kind: pick-up-card, whose: offender}
        then: cards-after-twelve

  twelve-information:
    title: Partner has seen both of the revoker's cards
    rules:
      - id: revoke-twelve.information
        when: {revoke-before-partner: yes}
        law: [62D2, 16C2, 16C3]
        say: In choosing or changing a card, {partner} must not use the sight of {offender}'s two cards. If that gains, I will adjust the score.
    otherwise: nothing

passages:
  cards-after-twelve:
    id: revoke-twelve.others-may-change
    title: Cards played after a revoke on trick twelve
    law: [62C1, 62C2]
    say: "{Non-offenders} may change any card played after the revoke. If they do, the card played straight after theirs may change too."
