provisions:
  "9":
    title: Looking at miss
    text: A player who looks at miss is looed.
    readings:
      - authority: Our reading of Law 9
        text: The law does not touch the player who has properly taken miss.

irregularities:
  looking-at-miss:
    title: Looking at miss or other cards
    summary: A player looked at the spare hand, the discards, the pack or another hand
    aliases: [miss, peeking]
    law: ["9", "Baxter-Wray, Declaring"]
    decision: looking-at-miss
    see-also: [call-out-of-rotation, exposed-card]
  exposed-card:
    title: Exposed card
    summary: A player showed or named a card that had not been played
    aliases: [table-talk]
    law: ["Baxter-Wray, Playing the Hands", Hoffmann 6, Hoffmann 15]
    decision: exposed-card

facts:
  cards-looked-at:
    ask: Which cards did {offender} look at?
    law: ["9", "Baxter-Wray, Declaring"]
    choices:
      miss: Miss was looked at by a player who had not taken it
      miss-taken: Miss was looked at by the player who had taken it in turn
      miss-early: Miss was looked at by a player who had taken it out of turn
      dead-cards: A player looked at cards thrown in, or at the undealt pack
      other-hand: A player looked at another player's hand
      own-hand: A player's own hand was looked at too soon
  offender-stood:
    ask: Had {offender} already stood, or taken miss?
    type: yes-no
    yes: "{Offender} had already stood or taken miss"
    no: "{Offender} had not stood or taken miss"
    law: Baxter-Wray, Declaring
  exposure:
    ask: When and how was the card made known?
    law: ["Baxter-Wray, Playing the Hands", Hoffmann 6, Hoffmann 15]
    choices:
      in-play: During the play, a player showed or named an unplayed card
      in-deal: The dealer showed it while dealing
      meddled: Another player showed it by meddling with the cards during the deal
      anothers-card: Between the deal and the first lead, a player showed someone else's card
      after-standing: Before the first lead, a player who had stood showed a card from that hand
      not-standing: Before the first lead, a player who had not stood showed a card from that hand

decisions:
  looking-at-miss:
    title: Looking at miss or other cards
    rules:
      - id: look.miss
        when: {cards-looked-at: miss, loo-game: three-card}
        law: "9"
        verdict: "{Offender} is looed, but may still play the hand."
        say: "{Offender} looked at miss, and is looed."
        then: [loo-amount]
        also:
          - law: Baxter-Wray, Declaring
            say: The loo goes into this hand's pool at once. It does not bar {offender} from playing.
          - law: ["Baxter-Wray, Declaring", Hoffmann 6]
            do: The other books would charge only a single, and Hoffmann would put the offender out of the hand.
      - id: look.miss-taken
        when: {cards-looked-at: miss-taken, loo-game: three-card}
        law: ["Handbook, Play", "9"]
        verdict: same
        say: There is no penalty for looking at miss after taking it. It must now be played.
        authority: Our reading of Law 9
      - id: look.miss-early
        when: {cards-looked-at: miss-early, loo-game: three-card}
        law: ["9", "Handbook, Play"]
        verdict: "{Offender} is looed, but may still play the hand."
        say: Miss may be taken only in turn, so {offender} had no right to look at it, and is looed.
        do: No book deals with this case, or says whether the single for declaring out of turn is owed as well.
        authority: Our reading of Law 9
        then: [loo-amount]
        also:
          - law: Baxter-Wray, Declaring
            say: The loo goes into this hand's pool at once. It does not bar {offender} from playing.
      - id: look.no-miss
        when: {cards-looked-at: [miss, miss-taken, miss-early], loo-game: five-card}
        law: ["Baxter-Wray, Five-Card Loo", Hoffmann 3]
        verdict: same
        say: There is no miss at five-card loo.
        do: >-
          If a spare hand was dealt, rule on a misdeal. If the cards were discards or part of the pack, rule on those.
      - id: look.dead-cards
        when: {cards-looked-at: dead-cards}
        law: Baxter-Wray, Declaring
        verdict: "{Offender} pays a single, but may still play the hand."
        say: Nobody may look at those cards. {Offender} must pay at once, but may still play the hand.
        do: The handbook is silent, so this is Baxter-Wray's rule.
        then: [single-amount]
      - id: look.other-hand
        when: {cards-looked-at: other-hand, offender-stood: no}
        law: ["Baxter-Wray, Declaring", "Baxter-Wray, Description"]
        verdict: "{Offender} is looed, and must throw the hand in."
        say: "{Offender} is looed, and must throw the hand in without showing it. The loo goes into this hand's pool."
        do: The handbook is silent, so this is Baxter-Wray's rule.
        then: [loo-amount]
        penalty: [{kind: forfeit, side: offenders, what: hand}]
      - id: look.other-hand-stood
        when: {cards-looked-at: other-hand, offender-stood: yes}
        law: ["Baxter-Wray, Declaring", "Baxter-Wray, Description"]
        verdict: "{Offender} is looed and must play, but keeps no winnings."
        say: >-
          {Offender} is looed, and must pay into this hand's pool and then play. Anything that {offender} wins stays for
          the next hand's pool.
        do: The handbook is silent, so this is Baxter-Wray's rule.
        then: [loo-amount]
        penalty: [{kind: forfeit, side: offenders, what: trick}]
      - id: look.own-hand
        when: {cards-looked-at: own-hand}
        then: [call-out-of-rotation]
  exposed-card:
    title: Exposed card
    rules:
      - id: exposed.in-play
        when: {exposure: in-play}
        law: Baxter-Wray, Playing the Hands
        verdict: "{Offender} is looed and keeps no winnings. The hand is played again."
        say: >-
          {Offender} is looed for making the card known, and the hand is played again. The loo, and anything that
          {offender} wins, go to the next hand's pool.
        do: The handbook is silent, so this is Baxter-Wray's rule.
        penalty: [{kind: forfeit, side: offenders, what: trick}]
        also:
          - law: Hoffmann 15
            do: For a card shown, Hoffmann would instead have the offender pay a single and throw the hand in.
        then: [loo-amount]
      - id: exposed.in-deal
        when: {exposure: in-deal}
        then: [misdeal-penalty, misdeal-meaning]
      - id: exposed.meddled
        when: {exposure: meddled}
        then: [{decision: misdeal, given: {deal-fault: interference, cards-disturbed: yes}}]
      - id: exposed.anothers-card
        when: {exposure: anothers-card}
        law: Hoffmann 6
        verdict: "{Offender} pays a single, and is out of this hand."
        say: "{Offender} must drop out of this hand, and pay for showing the card."
        do: >-
          The handbook is silent, so this is Hoffmann's rule. If the offender looked at that hand, rule on that instead.
        then: [single-amount]
        penalty: [{kind: forfeit, side: offenders, what: hand}]
      - id: exposed.after-standing
        when: {exposure: after-standing}
        law: Hoffmann 15
        verdict: "{Offender} pays a single, and is out of this hand."
        say: "{Offender} must throw the hand in, and pay for showing the card."
        do: >-
          The handbook is silent. Baxter-Wray looes a player for this during the play, but only Hoffmann covers the time
          before it.
        then: [single-amount]
        penalty: [{kind: forfeit, side: offenders, what: hand}]
      - id: exposed.not-standing
        when: {exposure: not-standing}
        law: ["Baxter-Wray, Description", Hoffmann 15]
        verdict: same
        say: Please keep your cards hidden, even when you throw them in.
        do: >-
          No book names a penalty for this before the play, when the player has not stood. We take Baxter-Wray's loo
          for any breach of the rules to be meant for the play.
        authority: Our reading of Baxter-Wray
