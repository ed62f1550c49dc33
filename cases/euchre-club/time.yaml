format: 1
cases:
  - id: time-at-third-trick
    story: The bell rings during the third trick.
    source: Rule 12A; Milford Euchre Meetup
    irregularity: time-called
    facts: {up-card-before-time: yes}
    expect: {laws: [12A], verdict: [Finish this hand]}
  - id: time-in-the-deal
    story: The bell rings while North is still dealing.
    source: Rule 12A; Milford Euchre Meetup, with our own cut-off
    irregularity: time-called
    facts: {up-card-before-time: no}
    expect: {laws: [12A], verdict: [not played]}
  - id: time-game-finished
    story: At an event that finishes games under way, time is called in the sixth hand of eight.
    source: Chili Games tournament
    irregularity: time-called
    parameters: {time-limit: finish-game}
    expect: {laws: [12A], verdict: [Finish this game]}
  - id: time-stops-play
    story: At a club that stops on the bell, it rings during the last trick.
    source: Rule 12A
    irregularity: time-called
    parameters: {time-limit: stop}
    expect: {laws: [12A], verdict: [does not score]}
