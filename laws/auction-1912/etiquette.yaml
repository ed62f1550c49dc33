# The etiquette is numbered from 1 again, so each citation carries the word.
cite-as: none

provisions:
  Etiquette:
    title: Etiquette has no penalties
    text: >-
      Small hints tell a great deal in this game. A breach of etiquette is worse than a breach of law, because there is
      no penalty and so the opponents have no remedy.
  Etiquette 1:
    {title: How to bid, text: "Bids, passes and doubles should be spoken, in simple words, and not made by gesture."}
  Etiquette 2:
    title: No hints
    text: >-
      Apart from a proper call, a player should give no sign of what the hand holds, or of liking or disliking a play,
      bid or double.
  Etiquette 3:
    title: Asking for partner's benefit
    text: A player should have the cards placed only to find something out, and never to alert partner.
  Etiquette 4:
    title: Leading too soon
    text: >-
      Nobody but declarer should lead before the last trick is turned and let go. Nor should a defender who has led a
      winner pull out another card before partner has played.
  Etiquette 5:
    title: Playing with emphasis
    text: >-
      A card should not be played in a way that draws attention to it. A player should not pull out one card and then
      play another.
  Etiquette 6:
    title: Offending on purpose
    text: Being willing to pay a penalty is no excuse for breaking a law. Nobody should revoke again to hide a revoke.
  Etiquette 7:
    {title: Talking, text: "Players should not talk or argue during the play, as it may annoy their own table and
     others."}
  Etiquette 8:
    title: How dummy behaves
    text: >-
      Dummy should not get up to watch declarer play, or draw attention to the score, to anyone's cards or to the
      bidding.
    readings:
      - authority: Card Committee, Case 9
        text: A dummy who breaks this rule keeps the rights given by Law 60. The decision cites the rule as Section 9.
  Etiquette 9:
    title: Playing on after a claim
    text: >-
      When a claim leads the opponents to show their cards or to ask for the hand to be played out, the claimer should
      make no use of what that reveals. The claimer should take no finesse that was not announced with the claim, unless
      it was already proved to win.
    readings:
      - authority: Card Committee, Case 8
        text: >-
          A declarer who did not have the finesse in mind when claiming should give up the doubtful trick. That does not
          apply when a defender asked for the hand to be laid down.
  Etiquette 10:
    title: Tricks given up by mistake
    text: Tricks that a player concedes in error should stay conceded.
  Etiquette 11:
    title: Moving on after cutting out
    text: A player who has been cut out of one table should not try to join another unless willing to cut for a place.
  Etiquette 12: {title: Looking too soon, text: Nobody should look at a card until the deal is complete.}

irregularities:
  conduct:
    title: Etiquette
    summary: A gesture, a hint, a deliberate offence or other bad manners
    aliases: [etiquette, hesitation, manners]
    law: [Etiquette]
    decision: conduct
    see-also: [table-talk, dummy-infraction, spectator]

facts:
  conduct-complaint:
    ask: What is the complaint?
    choices:
      hint: A player gave a hint by word, gesture or manner of bidding
      manner-of-play: A player led too soon, pulled out a card early, or played with emphasis
      asked-for-partner: A player had the cards placed to alert partner
      deliberate: A player broke a law on purpose, or revoked to hide a revoke
      talking: Players talked or argued during the play
      table-hopping: A player who was cut out wants to join another table without cutting
      looked-early: A player looked at cards before the deal was complete

decisions:
  conduct:
    title: A player's manners
    rules:
      - id: conduct.hint
        when: {conduct-complaint: hint}
        law: [Etiquette 2, Etiquette 1]
        say: Please speak your calls plainly, and give no sign of what you hold or how you feel.
        then: [etiquette-only]
      - id: conduct.manner-of-play
        when: {conduct-complaint: manner-of-play}
        law: [Etiquette 4, Etiquette 5]
        say: >-
          Defenders, please wait for the trick to be turned before leading. Everyone, take out a card only when you will
          play it, and play it without emphasis.
        then: [etiquette-only]
      - id: conduct.asked-for-partner
        when: {conduct-complaint: asked-for-partner}
        law: Etiquette 3
        say: Please have the cards placed only for your own information.
        then: [etiquette-only]
      - id: conduct.deliberate
        when: {conduct-complaint: deliberate}
        law: Etiquette 6
        verdict: same
        say: >-
          Nobody should break a law on purpose, even when willing to pay for it. The usual penalty for the offence still
          applies.
        offences: yes
        also:
          - law: Etiquette 6
            authority: Card Committee, Case 6
            do: Reprimand a player who does so repeatedly. One who still carries on should no longer be played with.
      - id: conduct.talking
        when: {conduct-complaint: talking}
        law: Etiquette 7
        say: Please do not talk during the play.
        then: [etiquette-only]
      - id: conduct.table-hopping
        when: {conduct-complaint: table-hopping}
        law: Etiquette 11
        say: If you want to join another table, you should be willing to cut for a place.
        then: [etiquette-only]
      - id: conduct.looked-early
        when: {conduct-complaint: looked-early}
        law: [Etiquette 12, 37(f), "40"]
        say: >-
          Please leave your cards until the deal is complete. A side that has looked cannot object to an uncut pack, the
          wrong dealer or the wrong pack.
        then: [etiquette-only]

passages:
  etiquette-only:
    id: conduct.no-penalty
    law: Etiquette
    verdict: same
    do: This is etiquette, so there is no penalty and the score cannot be changed.
