provisions:
  "1":
    title: Leading from two trumps
    text: >-
      A leader who holds two or more trumps must lead a trump. When only two are playing the hand, it must be the
      highest.
    readings:
      - authority: Our reading of the scan
        text: The scan has "your trumps or more". We read "two trumps or more", as the other books have.
    mistake: >-
      Requiring the highest trump when three or more are playing. That is Baxter-Wray's rule, not the handbook's.
  "2":
    title: The ace of trumps
    text: >-
      A leader who holds the ace of trumps must lead it. Any other player need play it only when no other card will head
      the trick.
    readings:
      - authority: Our reading of the scan
        text: >-
          The scan says "unless you can head the trick otherwise". We take "cannot" to be meant. Both other books
          require a player to head the trick, and neither says with which card.
  "4":
    title: Trump after trick
    text: A player who has won a trick must lead a trump to the next, if able.
  "7":
    title: Playing out of turn
    text: A player who plays a card out of turn is looed.

irregularities:
  wrong-lead:
    title: Wrong card led
    summary: The leader did not lead a trump, or did not lead the right one
    aliases: [trump not led, trump after trick]
    law: ["1", "2", "4"]
    decision: wrong-lead
    see-also: [lead-out-of-turn, revoke]
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led
    aliases: [LOOT]
    law: "7"
    decision: play-out-of-turn
    see-also: [wrong-lead]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon, or before all had declared
    law: "7"
    decision: play-out-of-turn

facts:
  lead-holding:
    ask: What trumps did the leader hold, counting the card led?
    law: ["1", "2", "4"]
    help: At five-card loo, Pam counts as a trump.
    choices:
      ace: The leader held the ace of trumps
      top-king: The leader held the king of trumps, and the ace was the card turned up
      several:
        label: The leader held two or more trumps, but not that ace or king
        means: The leader held two or more trumps, with no ace or king that had to be led
      one:
        label: The leader held one trump, but not that ace or king
        means: The leader held one trump, and it was not an ace or king that had to be led
      none: The leader held no trump
  card-led:
    ask: What was led?
    law: ["1", "2", "4"]
    help: >-
      At five-card loo Pam is the highest trump. The duty to lead the ace does not mention Pam, so for a leader who
      holds both, count either as the highest.
    authority: Our reading of Laws 1 and 2
    choices:
      plain: A card that is not a trump was led
      lower-trump: A trump was led, but not the leader's highest
      top-trump: The leader's highest or only trump was led
  after-trick:
    ask: Had the leader just won a trick?
    type: yes-no
    yes: The leader had just won a trick
    no: It was the first lead of the hand
    law: "4"
  two-playing:
    ask: Are only two players standing in this hand?
    type: yes-no
    yes: Only two are playing the hand
    no: Three or more are playing the hand
    law: "1"
    help: Do not count those who passed.

impossible:
  - {when: {lead-holding: none, card-led: [lower-trump, top-trump]}, why: A player with no trump cannot lead one.}
  - {when: {lead-holding: one, card-led: lower-trump}, why: A player's only trump is the highest.}

decisions:
  wrong-lead:
    title: Wrong card led
    ask: [lead-holding, card-led, after-trick, two-playing]
    rules:
      - id: lead.top-trump
        when: {card-led: top-trump}
        law: ["1", "2", "4"]
        verdict: same
        say: The lead was a proper one. There is no penalty.
      - id: lead.free
        when: {lead-holding: none}
        law: ["1", "4"]
        verdict: same
        say: The leader had no trump, and was free to lead any card. There is no penalty.
      - id: lead.lone-trump
        when: {lead-holding: one, card-led: plain, after-trick: no}
        law: ["1", Hoffmann 10]
        verdict: same
        say: With only one trump, the first leader was free to lead any card. There is no penalty.
        authority: Our reading of "your trumps" in the scan as "two trumps"
      - id: lead.ace-kept
        when: {lead-holding: ace, card-led: [plain, lower-trump]}
        law: ["2", Hoffmann 9]
        say: "{Offender} held the ace of trumps, and had to lead it."
        then: [faulty-play]
      - id: lead.king-kept
        when: {lead-holding: top-king, card-led: [plain, lower-trump]}
        law: ["Baxter-Wray, Playing the Hands", Hoffmann 9]
        say: With the ace turned up, {offender} had to lead the king of trumps.
        do: The handbook speaks only of the ace. Both other books add the king.
        then: [faulty-play]
      - id: lead.no-trump-from-two
        when: {lead-holding: several, card-led: plain}
        law: ["1", Hoffmann 10]
        say: "{Offender} held two or more trumps, and had to lead one. With only two playing, it must be the highest."
        authority: Our reading of "your trumps" in the scan as "two trumps"
        then: [faulty-play]
      - id: lead.low-against-one
        when: {lead-holding: several, card-led: lower-trump, two-playing: yes}
        law: "1"
        say: With only two playing, {offender} had to lead the highest trump.
        authority: Our reading of "your trumps" in the scan as "two trumps"
        then: [faulty-play]
        also:
          - law: Hoffmann 11
            do: >-
              Hoffmann would excuse this if the trumps were touching or of equal value. The handbook has no such
              exception.
      - id: lead.low-against-several
        when: {lead-holding: several, card-led: lower-trump, two-playing: no}
        law: "1"
        verdict: same
        say: With three or more playing, any trump may be led. There is no penalty.
        authority: Our reading of "your trumps" in the scan as "two trumps"
        also:
          - law: Baxter-Wray, Playing the Hands
            do: Baxter-Wray would require the highest. This ruling follows the handbook.
      - id: lead.no-trump-after-trick
        when: {lead-holding: one, card-led: plain, after-trick: yes}
        law: "4"
        say: "{Offender} had won a trick and held a trump, and so had to lead it."
        then: [faulty-play]

passages:
  faulty-play:
    id: faulty-play.looed
    law: ["Baxter-Wray, Playing the Hands", "Baxter-Wray, Description"]
    verdict: "{Offender} is looed and keeps no winnings. The hand is played again."
    say: >-
      {Offender} is looed. Take back the cards and play the hand properly. The loo, and anything that {offender} wins,
      go to the next hand's pool.
    do: The handbook names no penalty for this, so the penalty is Baxter-Wray's.
    penalty: [{kind: forfeit, side: offenders, what: trick}]
    also:
      - law: Hoffmann 14
        do: Hoffmann would charge four singles instead of a loo.
    then: [loo-amount]

  play-out-of-turn:
    id: out-of-turn.looed
    law: "7"
    verdict: "{Offender} is looed and keeps no winnings. The cards are played again in order."
    say: "{Offender} played out of turn, and is looed."
    also:
      - law: Baxter-Wray, Playing the Hands
        say: >-
          Take back the cards and play them in the proper order. The loo, and anything that {offender} wins, go to
          the next hand's pool.
        do: The handbook does not say how play goes on, so that part is Baxter-Wray's.
        penalty: [{kind: forfeit, side: offenders, what: trick}]
      - law: Hoffmann 15
        do: Hoffmann would instead have the offender pay a single and throw the hand in.
    then: [loo-amount]
