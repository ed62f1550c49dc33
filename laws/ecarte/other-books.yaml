cite-as: none

provisions:
  Handbook 16:
    title: A revoke, in the handbook
    text: >-
      When a player is found to have revoked, by not taking a trick while holding a winning card, both pick up their
      cards and replay the hand. The offender then scores one for all five tricks, and nothing for the point.
  Handbook 17:
    title: A thrown hand, in the handbook
    text: >-
      The opponent scores two when a player throws the hand down, by mistake or in temper, and the cards become mixed.
  Handbook 18:
    title: Quitting, in the handbook
    text: >-
      A player who leaves an unfinished game loses it. If bets rest on the game, the opponent must finish it against one
      of the bystanders, on behalf of those who bet.
  Foster, The Gallery:
    title: Bystanders, in French practice
    text: >-
      Where bystanders bet on the game, any of them may point out a scoring error. A backer may advise the player by
      pointing, with no talk, and may finish the game if that player resigns. A player who takes all the bets may forbid
      onlookers and advice.
  Foster, Gathering Tricks:
    title: Looking at a trick, in French practice
    text: >-
      Tricks are turned face down as they are won. A player who looks at one afterwards may be made to play the rest of
      the hand face up, though the cards cannot be called.

irregularities:
  quitting:
    title: Quitting the game
    summary: A player leaves before the game is finished
    aliases: [leaving]
    law: Handbook 18
    decision: quitting
  spectator:
    title: Bystander
    summary: An onlooker gave advice or pointed out a mistake
    aliases: [gallery]
    law: [51 fn, "Foster, The Gallery"]
    decision: spectator
  trick-inspection:
    title: Looking at an old trick
    summary: A player looked at a trick that had been turned down
    law: Foster, Gathering Tricks
    decision: trick-inspection

facts:
  bets-depending:
    ask: Have others bet on this game?
    type: yes-no
    yes: Others have bet on the game
    no: Nobody else has bet on the game
    law: Handbook 18

decisions:
  quitting:
    title: Quitting the game
    rules:
      - id: quitting.no-bets
        when: {bets-depending: no}
        law: Handbook 18
        verdict: same
        say: "{Offender} has left before the end, and loses the game."
        do: The Club Code is silent on quitting, so this is the handbook's rule.
        penalty: [{kind: forfeit, side: offenders, what: game}]
      - id: quitting.bets
        when: {bets-depending: yes}
        law: Handbook 18
        verdict: same
        say: "{Offender} has left before the end, and loses the game."
        penalty: [{kind: forfeit, side: offenders, what: game}]
        also:
          - law: Handbook 18
            say: To settle the bets, {opponent} must play it out against one of the bystanders.
            do: The Club Code is silent on quitting, so this is the handbook's rule.

passages:
  spectator:
    id: spectator.silent
    law: 51 fn
    verdict: same
    say: These laws have no rule or penalty for what a bystander says or does.
    also:
      - law: Foster, The Gallery
        do: >-
          In French practice, where onlookers bet, any of them may point out a scoring error. A backer may advise by
          pointing, but may not speak.

  trick-inspection:
    id: inspection.silent
    law: Foster, Gathering Tricks
    verdict: same
    say: These laws have no penalty for looking at an old trick.
    do: The Club Code is silent. In French practice the player could be made to play the rest of the hand face up.
