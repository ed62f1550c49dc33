provisions:
  "52":
    title: Taking up the trump card
    text: >-
      The dealer should pick up the trump card when due to play to the first trick. If it is still on the table once
      that trick is turned and let go, it may be called. Partner may warn the dealer of this at any time.
    readings:
      - {authority: "Cavendish, footnote 18", text: It is not usual to call it.}
  "53":
    title: Asking for or naming the trump card
    text: >-
      Once the dealer has picked up the trump card, nobody may ask what it was. A player who names it during the play of
      that hand may have the highest or lowest trump called.
    readings:
      - {authority: "Cavendish, footnote 19", text: Anyone may ask at any time which suit is trumps.}
      - {authority: "Cavendish, footnote 20", text: The trump is called in the way that Law 55 describes.}
  "54":
    title: The trump card picked up too soon
    text: >-
      A dealer who picks up the trump card before being due to play may be asked to put it back. Each wrong card that
      the dealer shows may be called, until the right one appears.
  "55":
    title: The dealer forgets the trump card
    text: >-
      If the dealer claims not to remember the trump card, the opponents may call the dealer's highest or lowest trump
      at any time in that hand. It must be played unless that would be a revoke. They may repeat the call until the card
      is played, but may not switch between highest and lowest.

irregularities:
  trump-card:
    title: The trump card
    summary: The turned-up card was left down, picked up too soon, named or forgotten
    aliases: [trump-card-lifted, turn-up]
    law: ["52", "53", "54", "55"]
    who: Who dealt, or who named the card if that is the complaint?
    decision: trump-card
    see-also: [card-exposed-in-deal, trick-inspection]

facts:
  trump-card-fault:
    ask: What is the trouble with the trump card?
    law: ["52", "53", "54", "55"]
    help: >-
      The offender is the dealer, except when another player names the card or asks for it. A dealer who has forgotten
      the card can be asked for it only if it was picked up too soon.
    choices:
      left-down: The dealer has left it on the table
      taken-early: The dealer picked it up before being due to play to the first trick
      asked-for: A player asks what it was, after the dealer has properly picked it up
      named: A player named it during play, after the dealer had picked it up
  first-trick-quitted:
    ask: Has the first trick been turned and let go?
    type: yes-no
    yes: The first trick has been turned and let go
    no: The first trick has not been turned and let go
    law: "52"
  trump-card-produced:
    ask: Ask the dealer to put the trump card back. What happens?
    law: ["54", "55"]
    choices:
      right-card: The dealer shows the right card
      wrong-card: The dealer shows a wrong card
      forgotten: The dealer cannot remember which it was
  trump-demand:
    ask: "{Non-offenders} may call a trump now or later in this hand. One player chooses, without advice."
    by: non-offenders
    law: ["55", "84"]
    choices:
      highest:
        label: Call the highest trump
        means: "{Non-offenders} call the highest trump"
        consequence: >-
          You may call for {offender}'s highest trump until it is played. You cannot then switch to the lowest.
      lowest:
        label: Call the lowest trump
        means: "{Non-offenders} call the lowest trump"
        consequence: >-
          You may call for {offender}'s lowest trump until it is played. You cannot then switch to the highest.
      later:
        label: Decide later
        means: "{Non-offenders} will decide later"
        consequence: You may wait, and call the highest or the lowest trump at any time in this hand.

decisions:
  trump-card:
    title: The trump card
    rules:
      - id: trump-card.left-in-time
        when: {trump-card-fault: left-down, first-trick-quitted: no}
        law: "52"
        verdict: same
        say: There is no penalty yet. The dealer should pick it up when due to play, and partner may give a reminder.
        also:
          - law: "52"
            say: It can be called if it is still there once the first trick is turned and let go.
      - id: trump-card.left-too-long
        when: {trump-card-fault: left-down, first-trick-quitted: yes}
        law: ["52", "65", "64"]
        verdict: "{Non-dealers} may call for the trump card until it is played."
        say: >-
          The trump card was left on the table after the first trick. {Non-dealers} may call for it until it is played,
          but can never force a revoke.
        penalty: [{kind: callable-card, whose: dealer}]
        also:
          - {law: "52", authority: "Cavendish, footnote 18", do: It is not usual to take this penalty.}
      - id: trump-card.put-back
        when: {trump-card-fault: taken-early, trump-card-produced: right-card}
        law: "54"
        verdict: same
        say: The trump card stays on the table until the dealer is due to play. There is no penalty.
      - id: trump-card.wrong-card
        when: {trump-card-fault: taken-early, trump-card-produced: wrong-card}
        law: ["54", "65", "64"]
        verdict: Each wrong card that the dealer shows stays face up, and may be called.
        say: >-
          The dealer must go on until the trump card appears. Each wrong card stays face up. {Non-dealers} may call for
          it until it is played, but can never force a revoke.
        penalty: [{kind: callable-card, whose: dealer}]
      - id: trump-card.forgotten
        when: {trump-card-fault: taken-early, trump-card-produced: forgotten}
        law: "55"
        then: [trump-called]
      - id: trump-card.asked-for
        when: {trump-card-fault: asked-for}
        then: [trump-card-question]
      - id: trump-card.named
        when: {trump-card-fault: named}
        law: "53"
        say: The trump card may not be named once it has been picked up.
        then: [trump-called]

  trump-called:
    title: Calling the highest or lowest trump
    rules:
      - id: trump-card.opponents-consulted
        when: {partners-consulted: yes}
        law: "84"
        verdict: "{Non-offenders} consulted, so no trump may be called."
        then: [demand-lost]
      - id: trump-card.highest
        when: {partners-consulted: no, trump-demand: highest}
        law: "55"
        verdict: same
        say: "{Offender} must play the highest trump held when it is called, unless that would be a revoke."
        penalty: [{kind: play-restriction, who: offender, restriction: highest}]
        then: [trump-call-terms]
      - id: trump-card.lowest
        when: {partners-consulted: no, trump-demand: lowest}
        law: "55"
        verdict: same
        say: "{Offender} must play the lowest trump held when it is called, unless that would be a revoke."
        penalty: [{kind: play-restriction, who: offender, restriction: lowest}]
        then: [trump-call-terms]
      - id: trump-card.call-later
        when: {partners-consulted: no, trump-demand: later}
        law: "55"
        verdict: same
        say: At any time in this hand, {non-offenders} may call {offender}'s highest or lowest trump.
        also:
          - law: "55"
            say: It must then be played, unless that would be a revoke.
        then: [trump-call-terms]

passages:
  trump-card-question:
    id: trump-card.not-to-be-told
    law: "53"
    verdict: same
    say: Once the dealer has picked up the trump card, you may not ask what it was.
    also:
      - law: "53"
        say: Anyone who names it may have the highest or lowest trump called.
      - {law: "53", authority: "Cavendish, footnote 19", say: You may always ask which suit is trumps.}

  trump-call-terms:
    id: trump-card.call-terms
    law: ["55", "61"]
    say: The call may be repeated until the card is played, but not changed. Disobeying costs the same as a revoke.
    follow-ups:
      - when: It turns out that the call was not obeyed
        say: Call me before the next cut.
        law: "61"
        irregularity: failure-to-comply
        facts: {penalty-demanded: highest-or-lowest}
