cite-as: Etiquette

provisions:
  "106":
    title: Etiquette is not law
    text: >-
      Rules 107 to 116 are the accepted manners of the game. They are not laws, because a penalty for breaking them
      would be hard or impossible to apply. The one remedy is to stop playing with those who keep ignoring them.
  "107":
    title: Two packs
    text: Clubs always use two packs of different colours, and others should do so where they can.
  "108":
    title: Pulling out the next card early
    text: >-
      A player who leads, and has another winner ready, should leave it in the hand until partner has played to the
      first trick. Pulling it out tells partner that the first card is a winner.
  "109":
    title: No hints
    text: >-
      Once the trump card is turned, a player should give no hint at all, spoken or by gesture, about the hand or the
      state of the game.
  "110":
    title: Asking for partner's benefit
    text: >-
      A player who asks to have the cards placed, or to see the last trick, should do it only to find something out, and
      never to alert partner.
  "111":
    title: Referring a fact to a bystander
    text: >-
      Nobody should object to putting a disputed fact to a bystander who claims to have no stake in the game and to be
      able to settle it.
  "112":
    title: Revoking on purpose
    text: A deliberate revoke is unfair. So is revoking a second time to hide the first.
  "113":
    title: Bets with bystanders
    text: Bets with bystanders should wait until the players have made all the bets that they want.
  "114":
    title: How bystanders behave
    text: >-
      Bystanders should keep silent, and give no hint of how the game stands until it is finished and scored. They
      should not go round the table looking at the hands.
  "115":
    title: Watching a hand that you bet against
    text: Nobody should look at the cards of a player whom they are betting against.
  "116":
    title: An even manner
    text: >-
      Players should pass, assist, order up and so on in the same manner every time, as far as they can. They should
      take care that unusual speed or slowness gives nothing away.

irregularities:
  conduct:
    title: Etiquette
    summary: A hesitation, a hint, a deliberate revoke or other bad manners
    aliases: [etiquette, hesitation, manners]
    law: ["106", "107", "108", "109", "110", "112", "116"]
    decision: conduct
    see-also: [table-talk, spectator]
  spectator:
    title: Bystanders
    summary: An onlooker spoke, looked at the hands, bet, or was asked to settle a fact
    aliases: [bystander, kibitzer, disputed-facts]
    law: ["111", "113", "114", "115"]
    decision: spectator

facts:
  conduct-complaint:
    ask: What is the complaint?
    choices:
      hint: A player gave a hint by word or gesture
      manner: A player passed or declared with telling speed, delay or manner
      next-card-ready: A player led, and pulled out the next card before partner had played
      asked-for-partner: A player asked to see a trick, or have it placed, to alert partner
      deliberate-revoke: A player revoked on purpose, or to hide an earlier revoke
      one-pack: The table is not using two packs of different colours
  spectator-complaint:
    ask: What is the question about the bystander?
    choices:
      interfered: A bystander made a remark, gave a hint, or went round looking at the hands
      asked-to-decide: A player objects to letting a bystander settle a disputed fact
      early-bet: A bet was made with a bystander before the players had made theirs
      watched-hand: Someone looked at the hand of a player they are betting against

decisions:
  conduct:
    title: A player's manners
    rules:
      - id: conduct.hint
        when: {conduct-complaint: hint}
        then: [table-talk]
      - id: conduct.manner
        when: {conduct-complaint: manner}
        law: "116"
        say: Please pass and declare in the same way every time, neither unusually fast nor unusually slowly.
        then: [etiquette-only]
      - id: conduct.next-card-ready
        when: {conduct-complaint: next-card-ready}
        law: "108"
        say: >-
          Please leave your next card in your hand until partner has played. Pulling it out says that your lead is a
          winner.
        then: [etiquette-only]
        follow-ups:
          - when: An opponent offers to name the card that was pulled out
            say: A card correctly named can be called.
            law: "51"
            irregularity: exposed-card
            facts: {exposure-time: after-trump-made, exposure: detached}
      - id: conduct.asked-for-partner
        when: {conduct-complaint: asked-for-partner}
        law: "110"
        say: Please ask to see a trick, or to have it placed, only for your own sake, never to alert partner.
        then: [etiquette-only]
      - id: conduct.deliberate-revoke
        when: {conduct-complaint: deliberate-revoke}
        law: "112"
        say: It is unfair to revoke on purpose, or to revoke again to hide the first one.
        do: The revoke itself is penalized in the usual way. Doing it on purpose adds nothing.
        then: [etiquette-only]
        follow-ups:
          - when: The revoke has not yet been ruled on
            say: Claim it before the next cut. Each revoke counts.
            law: ["63", "68"]
            irregularity: revoke
      - id: conduct.one-pack
        when: {conduct-complaint: one-pack}
        law: "107"
        say: Please use two packs of different colours if you can.
        then: [etiquette-only]

  spectator:
    title: Bystanders
    rules:
      - id: spectator.interfered
        when: {spectator-complaint: interfered}
        law: "114"
        say: >-
          Onlookers, please say nothing and give no sign until the game is scored. Do not go round looking at the hands.
        then: [etiquette-only]
      - id: spectator.asked-to-decide
        when: {spectator-complaint: asked-to-decide}
        law: "111"
        say: Nobody should object to asking an onlooker who has no stake in the game and can say what happened.
        then: [etiquette-only]
      - id: spectator.early-bet
        when: {spectator-complaint: early-bet}
        law: "113"
        say: Bets with onlookers should wait until the players have made their own.
        then: [etiquette-only]
      - id: spectator.watched-hand
        when: {spectator-complaint: watched-hand}
        law: "115"
        say: Please do not look at the hand of a player you are betting against.
        then: [etiquette-only]

passages:
  hint-given:
    id: conduct.no-hints
    law: "109"
    say: Once the trump card is turned, please give no hint about your hand or the game, by word or gesture.
    then: [etiquette-only]

  etiquette-only:
    id: conduct.no-penalty
    law: "106"
    verdict: Bad manners alone carry no penalty.
    say: This is a matter of etiquette.
    do: The only remedy is to stop playing with someone who keeps doing it.
