provisions:
  "1": {title: Revoke, text: A revoke costs points., mistake: It’s not the café rule.}
  1A: Each revoke counts, up to the points there are.
  1B: A late or last-trick revoke costs nothing. See Law 3.
  "2": An exposed card stays on the table.
  "3": Damage is made good.
  47E1: A judgement may be appealed.

moved:
  - {edition: "1990", was: 9Z, now: "3", about: damage}

irregularities:
  revoke: {title: Revoke, aliases: [Renege], law: "1", decision: revoke}
  exposed-card: {title: Exposed card, law: "2", decision: card}
  two-cards: {title: Two exposed cards, law: "2", decision: two-cards, facts: {over: no}}

facts:
  seat: {ask: "Which seat?", type: wording, choices: [north, south]}
  late: {ask: "Was it late?", type: yes-no, screen: rare, yes: It was late, no: It was in time, help: Ask when.}
  last: {ask: "Was it the last trick?", type: yes-no, screen: rare, yes: It was the last trick}
  over: {ask: "Is play over?", type: yes-no}
  revokes: {ask: "How many revokes?", type: count, from: 1, to: 12}
  stock: {ask: "How many points are there?", type: count, from: 0, to: 9}
  damaged:
    ask: Was anyone damaged?
    type: yes-no
    by: director
    law: "3"
    yes: There was damage
    no: There was no damage
    examples:
      - {text: A lost overtrick., answer: yes}
      - {text: A lost game., answer: yes, when: {over: yes}}
  call:
    ask: What do the opponents choose?
    by: opponents
    scoped: yes
    choices:
      leave: {label: Leave it, consequence: "You may leave {offender}'s card down."}
      lift: {label: Lift it, consequence: You may have it picked up.}

impossible:
  - {when: {late: yes, over: no}, why: It is only late once play is over.}

decisions:
  revoke:
    ask: [late, last, over, stock, revokes]
    rules:
      - id: revoke.during
        when: {over: no}
        law: 1A
        say: "{Offender} pays {points:point}."
        penalty: [{kind: award-points, points: "min(fine * revokes, stock)", to: non-offenders}]
        then: [{decision: damage, wait: after-play}, play-on]
      - id: revoke.after
        when: {over: yes}
        law: "1"
        then: [{decision: damage, wait: after-play}]
      - {id: revoke.late, any-of: free, overrides: revoke.after, when: {late: yes}, law: 1B, say: It is too late.}
      - {id: revoke.last, any-of: free, overrides: [revoke.during, revoke.after], when: {last: yes}, law: 1B, say: It is the last trick.}
  play-on:
    rules: [{id: play-on, law: "1", do: Let play go on.}]
  damage:
    ask: [damaged]
    rules:
      - {id: damage.yes, when: {damaged: yes}, law: "3", say: The score is adjusted., authority: Our reading}
      - {id: damage.no, when: {damaged: no}, law: "3", say: The score stands.}
  appeal:
    rules: [{id: appeal, law: 47E1, say: You may appeal.}]
  card:
    ask: [call]
    rules:
      - id: card.left
        when: {call: leave}
        law: "2"
        say: "{Offender} leaves the card down."
        penalty: [{kind: callable-card, whose: offender}]
        follow-ups:
          - {when: "{Offender} is next to play", say: Call me., law: "2", irregularity: exposed-card}
      - {id: card.lifted, when: {call: lift}, law: "2", say: "{Offender} picks the card up."}
  two-cards:
    rules:
      - id: two-cards
        then: [card, {decision: card, scope: second, naming: {offender: partner, partner: offender}}]
