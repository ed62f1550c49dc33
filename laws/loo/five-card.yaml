irregularities:
  pam:
    title: Pam
    summary: At five-card loo, Pam was played or kept back, or the players ask which card it is
    aliases: [Pam be civil]
    law: ["Baxter-Wray, Five-Card Loo", "Hoffmann, Five-Card Loo"]
    decision: pam
  flush:
    title: Flush
    summary: At five-card loo, a player shows five cards of one suit, or four with Pam
    law: ["Baxter-Wray, Five-Card Loo", "Hoffmann, Five-Card Loo"]
    decision: flush

facts:
  pam-question:
    ask: What happened with Pam?
    law: Baxter-Wray, Five-Card Loo
    choices:
      which-card: The players ask which card is Pam, or how it ranks
      uncivil: After "Pam, be civil", Pam was played on the ace by a player who had another trump
      forced: After "Pam, be civil", Pam was played on the ace by a player with no other trump
      civil: After "Pam, be civil", the holder played another trump and kept Pam
      kept-on-trump: A trump was led, and a player whose only trump was Pam threw another suit
      kept-winner: With no call to be civil, the holder did not head the trick, though free to play Pam
      headed: With no call to be civil, the holder was free to play a trump and headed the trick with one
      kept-on-club: A plain club was led, and a player whose only club was Pam headed the trick with another trump
      played-over-suit: Pam was played on a plain suit by a player who could have followed suit
  flushes:
    ask: How many players hold a flush?
    law: Baxter-Wray, Five-Card Loo
    choices:
      one: One player holds a flush
      several: Two or more players hold a flush

decisions:
  pam:
    title: Pam
    rules:
      - id: pam.three-card
        when: {loo-game: three-card}
        law: Handbook, Play
        verdict: same
        say: There is no Pam at three-card loo. Every jack has its usual rank.
      - id: pam.club-jack
        when: {loo-game: five-card, pam-question: which-card, pam-card: club-jack}
        law: ["Baxter-Wray, Five-Card Loo", "Hoffmann, Five-Card Loo"]
        verdict: same
        say: Pam is the jack of clubs. It is the highest trump, above the ace, whichever suit is turned up.
      - id: pam.trump-jack
        when: {loo-game: five-card, pam-question: which-card, pam-card: trump-jack}
        law: Baxter-Wray, Five-Card Loo
        verdict: same
        say: At this club Pam is the jack of the trump suit. It is the highest trump, above the ace.
      - id: pam.uncivil
        when: {loo-game: five-card, pam-question: uncivil}
        law: ["Baxter-Wray, Five-Card Loo", "Baxter-Wray, Description"]
        verdict: "{Offender} is looed and keeps no winnings. The hand is played again."
        say: >-
          {Offender} had to keep Pam back, and is looed. Play the hand again properly. The loo, and anything that
          {offender} wins, go to the next hand's pool.
        do: >-
          No book names a penalty for this alone. This is Baxter-Wray's penalty for any breach of the rules of play.
        penalty: [{kind: forfeit, side: offenders, what: trick}]
        then: [loo-amount]
      - id: pam.forced
        when: {loo-game: five-card, pam-question: forced}
        law: Baxter-Wray, Five-Card Loo
        verdict: same
        say: With no other trump, Pam may be played, and wins the trick. There is no penalty.
      - id: pam.civil
        when: {loo-game: five-card, pam-question: civil}
        law: Baxter-Wray, Five-Card Loo
        verdict: same
        say: Pam was rightly kept back. There is no penalty for not heading this trick.
      - id: pam.kept-on-trump
        when: {loo-game: five-card, pam-question: kept-on-trump}
        law: Hoffmann, Five-Card Loo
        say: Pam is a trump, and had to be played to follow suit.
        authority: Our reading of Hoffmann, who calls Pam a trump
        then: [revoke-penalty]
      - id: pam.kept-winner
        when: {loo-game: five-card, pam-question: kept-winner}
        law: ["Hoffmann, Five-Card Loo", Hoffmann 13]
        say: "{Offender} had to head the trick, with Pam if no other card would do it."
        then: [faulty-play]
      - id: pam.headed
        when: {loo-game: five-card, pam-question: headed}
        law: ["Hoffmann, Five-Card Loo", Hoffmann 13]
        verdict: same
        say: Pam or any other trump that heads the trick was a proper card. There is no penalty.
      - id: pam.kept-on-club
        when: {loo-game: five-card, pam-question: kept-on-club}
        law: ["Hoffmann, Five-Card Loo", "3"]
        verdict: same
        say: Pam counts as a trump and not as a club, so there is no revoke and no penalty.
        authority: Our reading of Hoffmann, who calls Pam a trump
      - id: pam.played-over-suit
        when: {loo-game: five-card, pam-question: played-over-suit}
        law: Hoffmann, Five-Card Loo
        say: Pam is a trump, and may not be played by someone who can follow a plain suit.
        authority: Our reading of Hoffmann, who calls Pam a trump
        then: [revoke-penalty]
  flush:
    title: Flush
    rules:
      - id: flush.three-card
        when: {loo-game: three-card}
        law: Handbook, Play
        verdict: same
        say: A flush counts for nothing at three-card loo. Play the hand as usual.
      - id: flush.one
        when: {loo-game: five-card, flushes: one}
        then: [flush-wins]
      - id: flush.several
        when: {loo-game: five-card, flushes: several}
        law: Baxter-Wray, Five-Card Loo
        say: >-
          A flush in trumps wins. Failing that, a flush with Pam wins, and failing that, the one nearest the dealer's
          left. A beaten flush neither wins nor pays.
        also:
          - law: Hoffmann, Five-Card Loo
            say: Of two flushes in trumps, the better cards win.
            do: Only Hoffmann covers two trump flushes. He would let the better cards decide between plain ones too.
        then: [flush-wins]
# The effects are one player's payment, and the holder of the flush stands in for the non-offenders.
  flush-amount:
    title: What each player pays to a flush
    ask: [loo-form, loo-stake, loo-limit, pool]
    rules:
      - id: flush-amount.limited
        when: {loo-form: limited}
        law: Handbook, Forms
        say: Each pays {amount:counter}, unless you agreed on another sum for a loo.
        do: This assumes a loo of {loo-stake:counter}. The handbook fixes no sum.
        penalty: [{kind: pay, amount: loo-stake, who: offender, to: non-offenders}]
      - id: flush-amount.unlimited
        when: {loo-form: unlimited}
        law: Handbook, Forms
        say: Each pays {amount:counter}, as much as the pool held.
        penalty: [{kind: pay, amount: pool, who: offender, to: non-offenders}]
      - id: flush-amount.mixed
        when: {loo-form: mixed}
        law: Baxter-Wray, Mixed Loo
        say: Each pays {amount:counter}. That is as much as the pool held, up to a ceiling of {loo-limit:counter}.
        do: This assumes a ceiling of {loo-limit:counter}. If the table agreed on another, use that.
        penalty: [{kind: pay, amount: "min(pool, loo-limit)", who: offender, to: non-offenders}]

passages:
  flush-wins:
    id: flush.wins
    law: Baxter-Wray, Five-Card Loo
    verdict: The flush takes the pool, and each player without one pays its holder a loo.
    say: >-
      Once all have declared, the flush takes the pool without play. Each player with no flush pays its holder a loo,
      even one who passed. The next pool is only the dealer's stake.
    also:
      - law: Hoffmann, Five-Card Loo
        do: >-
          The handbook has no flushes, so this is Baxter-Wray's rule. Hoffmann would also excuse the holder of Pam.
    then: [flush-amount]
