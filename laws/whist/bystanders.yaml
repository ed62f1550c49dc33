provisions:
  "88":
    title: A bystander points out an oversight
    text: >-
      If a bystander's remark alerts a player to an oversight that affects the score, the players, and nobody else, may
      make the bystander pay the stakes and every bet on that game or rubber.
  "89":
    title: A bystander as referee
    text: If the players agree, a bystander may settle any question.

irregularities:
  spectator:
    title: Bystanders
    summary: An onlooker spoke up, is asked to decide, or is betting
    aliases: [bystander, kibitzer]
    law: ["88", "89"]
    decision: spectator
    see-also: [disputed-facts]

facts:
  spectator-complaint:
    ask: What is the question about the bystander?
    law: ["88", "89"]
    choices:
      pointed-out: A bystander's remark alerted a player to an oversight that affects the score
      interfered: A bystander made some other remark or sign, or walked round looking at the hands
      asked-to-decide: A bystander is asked to settle a question
      early-bet: A bet was made with a bystander before the players had made theirs
      watched-hand: Someone looked over the hand of a player whom they are betting against

decisions:
  spectator:
    title: Bystanders
    rules:
      - id: spectator.pays
        when: {spectator-complaint: pointed-out}
        law: "88"
        verdict: same
        say: >-
          The players may make the bystander pay the stakes and all bets on this game or rubber. Only the players can
          demand it.
        do: The laws do not stop the oversight from being put right, within its usual time limit.
      - id: spectator.interfered
        when: {spectator-complaint: interfered}
        law: Etiquette, Bystanders
        verdict: same
        say: Please stay in one place, and give no word or sign until the game is over and scored.
        then: [etiquette-remedy]
      - id: spectator.decides
        when: {spectator-complaint: asked-to-decide}
        law: "89"
        verdict: same
        say: A bystander may settle any question, if the players agree.
        also:
          - law: Etiquette, Referees
            say: Nobody should object to asking a bystander who has no stake in the game and can settle a disputed fact.
      - id: spectator.early-bet
        when: {spectator-complaint: early-bet}
        law: Etiquette, Bets
        verdict: same
        say: Bets with bystanders should wait until the players have made theirs.
        then: [etiquette-remedy]
      - id: spectator.watched-hand
        when: {spectator-complaint: watched-hand}
        law: Etiquette, Watching
        verdict: same
        say: Please do not look at the cards of a player whom you are betting against.
        then: [etiquette-remedy]
