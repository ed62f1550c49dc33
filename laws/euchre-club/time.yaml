cite-as: Rule

provisions:
  "12": {title: Time}
  12A:
    text: >-
      When time is called, a hand whose up-card has been turned is usually finished and scored, and no other is dealt.
      A club may instead have the whole game finished, or stop play at once and leave the hand unscored.
    readings:
      - authority: Milford Euchre Meetup (meetup.com)
        text: Rounds are timed, and players may complete a hand that was dealt before time ran out.
      - authority: Loner Seekers (3mythics.com), Rule 14; Vows to Keep tournament
        text: Both time their rounds. What we saw of them does not say what becomes of a hand in progress.
      - authority: Chili Games tournament (chiligames.wordpress.com)
        text: Games that are under way at closing time are finished.
      - {authority: Our own rule, text: "Counting a hand as dealt once its up-card is turned is our own cut-off. Stopping at once is our own setting."}

irregularities:
  time-called:
    title: Time is called
    summary: The round ended in the middle of a hand
    aliases: [out-of-time]
    law: 12A
    decision: time-called

facts:
  up-card-before-time:
    ask: Had the up-card been turned when time was called?
    type: yes-no
    yes: The up-card had been turned when time was called
    no: The up-card had not been turned when time was called
    law: 12A

decisions:
  time-called:
    title: Time is called
    rules:
      - id: time.finish-hand
        when: {time-limit: finish-hand, up-card-before-time: yes}
        law: 12A
        authority: Milford Euchre Meetup
        verdict: same
        say: Finish this hand and score it. Do not deal another.
      - id: time.hand-not-begun
        when: {time-limit: finish-hand, up-card-before-time: no}
        law: 12A
        authority: Milford Euchre Meetup; the up-card cut-off is our own
        verdict: same
        say: This hand is not played. The score stands as it is.
      - id: time.finish-game
        when: {time-limit: finish-game}
        law: 12A
        verdict: same
        say: Finish this game and score it. Do not start another.
      - id: time.stop
        when: {time-limit: stop}
        law: 12A
        verdict: same
        say: Stop now. An unfinished hand does not score, and earlier scores stand.
