provisions:
  "22":
    title: Marking a king turned up
    text: The dealer may mark a turned-up king until the next deal's trump card is turned.
  "23":
    title: Announcing the king
    text: >-
      A player who holds the king of trumps must say so before playing a first card, or lose the point for it. Marking
      it in silence does not count.
  "24":
    title: The king as a first card
    text: >-
      A king that is the first card led may be announced until the dealer plays to it. A king that is the dealer's first
      card may be announced until the dealer plays again.
  "25":
    title: Announcing a king that is not held
    text: >-
      This law applies when a player announces the king without holding it, and plays a card before owning up. The
      opponent may correct the score and, even after abandoning the hand, may have it played again. The offender marks
      nothing for the point and one for the vole. For the point against an opponent who played without proposing or
      refused the first proposal, the offender marks one. There is no penalty when the opponent holds the king.
    readings:
      - authority: Our reading of Law 25
        text: >-
          The law does not say whether the lower score depends on a replay. We cut the score either way, as under
          Law 43.
  "47":
    title: The score for the king
    text: Turning up a king, or holding the king of trumps, is worth one point.

irregularities:
  king-announcement:
    title: The king
    summary: The king was announced late or falsely, or a turned-up king was not marked
    aliases: [king, false king, marking the king]
    law: ["22", "23", "24", "25", "47", "19"]
    decision: king-announcement

facts:
  king-claim:
    ask: What is the question about the king?
    law: ["22", "23", "25"]
    choices:
      held: A player who was dealt or drew the king of trumps wants the point for it
      not-held: A player announced the king without holding it
      turned-up: The dealer turned up a king and wants the point for it
  announced-before-playing:
    ask: Did {offender} announce the king aloud before playing any card?
    type: yes-no
    yes: The king was announced before the holder's first card
    no: The king was not announced before the holder's first card
    law: "23"
    help: >-
      Marking the point is not announcing it. If the holder has not played yet, have the king announced now and answer
      yes.
  king-first-card:
    ask: Was the king the first card that {offender} played?
    law: "24"
    choices:
      led: Yes, the non-dealer led the king to the first trick
      played: Yes, the dealer played the king to the first trick
      other-card: No, the holder's first card was not the king
  announced-before-reply:
    ask: Was the king announced before the dealer played to it?
    type: yes-no
    yes: The king was announced before the dealer played to it
    no: The king was not announced before the dealer played to it
    law: "24"
    help: If the dealer has not played yet, have the king announced now and answer yes.
  announced-before-second-card:
    ask: Was the king announced before the dealer played a second card?
    type: yes-no
    yes: The king was announced before the dealer's second card
    no: The king was not announced before the dealer's second card
    law: "24"
    help: If the dealer has not played again yet, have the king announced now and answer yes.
  wrong-number-dealt:
    ask: Was either player dealt the wrong number of cards on that deal?
    type: yes-no
    yes: A wrong number of cards was dealt
    no: Each player was dealt five cards
    law: "19"
  error-declared:
    ask: Did {offender} own up to the mistake before playing a card?
    type: yes-no
    yes: "{Offender} owned up before playing"
    no: "{Offender} played a card without owning up"
    law: "25"
  opponent-holds-king:
    ask: Did {opponent} have the king of trumps?
    type: yes-no
    yes: "{Opponent} had the king"
    no: "{Opponent} did not have the king"
    law: "25"

decisions:
  king-announcement:
    title: The king
    by-answer:
      king-claim:
        held: king-held
        not-held: false-king
        turned-up: king-turned-up
  king-held:
    title: Announcing the king
    rules:
      - id: king.announced
        when: {announced-before-playing: yes}
        law: ["23", "47"]
        verdict: same
        say: The king was announced in time, and is worth one point.
        then: [king-marking-time]
      - id: king.led-in-time
        when: {announced-before-playing: no, king-first-card: led, announced-before-reply: yes}
        law: ["24", "47"]
        verdict: same
        say: A king that is led first may be announced until it is played to. It is worth one point.
        then: [king-marking-time]
        also:
          - law: "24"
            do: In French practice it would have to be announced before it touched the table.
            authority: Foster, 1914
      - id: king.played-in-time
        when: {announced-before-playing: no, king-first-card: played, announced-before-second-card: yes}
        law: ["24", "47"]
        verdict: same
        say: >-
          A king that is the dealer's first card may be announced until the dealer plays again. It is worth one point.
        then: [king-marking-time]
        also:
          - law: "24"
            do: In French practice the dealer would have to announce it before the first lead.
            authority: Foster, 1914
      - id: king.late
        when: {announced-before-playing: no, king-first-card: other-card}
        law: "23"
        verdict: "{Offender} loses the point for the king."
        say: >-
          The king was not announced before {offender} played, so the point for it is lost. If it has been marked, take
          it down.
      - id: king.first-card-late
        when:
          - {announced-before-playing: no, king-first-card: led, announced-before-reply: no}
          - {announced-before-playing: no, king-first-card: played, announced-before-second-card: no}
        law: ["24", "23"]
        verdict: "{Offender} loses the point for the king."
        say: >-
          The extra time for a king played first has run out, so the point for it is lost. If it has been marked, take
          it down.
  king-turned-up:
    title: A king turned up
    rules:
      - id: turned-king.too-late
        when: {next-trump-turned: yes}
        law: "22"
        verdict: same
        say: The next trump card has been turned, so it is too late to mark the king.
      - id: turned-king.wrong-deal
        when: {next-trump-turned: no, wrong-number-dealt: yes}
        law: "19"
        verdict: same
        say: A wrong number of cards was dealt, so the dealer cannot mark the king.
        also:
          - law: "19"
            do: We apply this even if the error was put right before the king was turned, as the law has no exception.
            authority: Our reading of Laws 9 and 19
      - id: turned-king.marked
        when: {next-trump-turned: no, wrong-number-dealt: no}
        law: ["22", "47"]
        verdict: same
        say: The dealer may mark one point for the king, at any time until the next trump card is turned.
  false-king:
    title: A king announced but not held
    rules:
      - id: false-king.declared
        when: {error-declared: yes}
        law: ["25", "47"]
        verdict: same
        say: "{Offender} owned up in time, so there is no penalty. Take down any point marked for that king."
      - id: false-king.opponent-holds
        when: {error-declared: no, opponent-holds-king: yes}
        law: ["25", "47"]
        verdict: same
        say: "{Opponent} had the king, so there is no penalty. Take down any point that {offender} marked for it."
        also:
          - law: "25"
            do: In French practice the opponent would still mark a penalty point.
            authority: Foster, 1914
      - id: false-king.penalty
        when: {error-declared: no, opponent-holds-king: no}
        law: "25"
        say: Take down any point marked for the king.
        then: [false-king-replay]
        also:
          - law: "25"
            say: If {offender} wins this hand, replayed or not, the tricks score one point less than usual.
            authority: Our reading of Law 25, as to a hand not replayed
          - law: "25"
            do: In French practice the opponent would mark a penalty point instead.
            authority: Foster, 1914
  false-king-replay:
    title: Playing again after a false king
    rules:
      - id: false-king.replay
        when: {replay-option: replay}
        law: "25"
        so-far: same
        say: Both of you take back your cards and play the hand again.
        then: [{decision: false-king-score, wait: When the hand has been played again}]
      - id: false-king.play-on
        when: {replay-option: let-stand, hand-over: no}
        law: "25"
        so-far: same
        say: The tricks stand, and so does the penalty. Finish the hand, and call me before you score it.
        authority: Our reading of Law 25
        then: [{decision: false-king-score, wait: When the hand is over}]
      - id: false-king.stands
        when: {replay-option: let-stand, hand-over: yes}
        law: "25"
        say: The tricks stand as played, and so does the penalty.
        authority: Our reading of Law 25
        then: [false-king-score]
  false-king-score:
    title: The score after a false king
    rules:
      - id: false-king-score.point
        when: {hand-result: offender-point, opponent-stood: no}
        law: "25"
        verdict: same
        say: "{Offender} marks nothing for winning the point."
        penalty: [{kind: award-points, points: 0, to: offenders}]
      - id: false-king-score.point-doubled
        when: {hand-result: offender-point, opponent-stood: yes}
        law: ["25", "49"]
        verdict: same
        say: "{Offender} marks {points:point} for the tricks, instead of two."
        penalty: [{kind: award-points, points: 1, to: offenders}]
      - id: false-king-score.vole
        when: {hand-result: offender-vole}
        law: "25"
        verdict: same
        say: "{Offender} marks {points:point} for the vole, instead of two."
        penalty: [{kind: award-points, points: 1, to: offenders}]
      - id: false-king-score.opponent-point
        when: {hand-result: opponent-point}
        then: [opponent-point]
      - id: false-king-score.opponent-vole
        when: {hand-result: opponent-vole}
        law: "48"
        verdict: same
        say: "{Opponent} marks {points:point} for the vole."
        penalty: [{kind: award-points, points: 2, to: non-offenders}]

passages:
  king-marking-time:
    id: king.marking-time
    law: "50"
    say: It may be marked until the trump card of the following deal is turned up, but no later.
