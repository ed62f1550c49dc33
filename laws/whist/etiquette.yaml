# The book numbers none of this. The words after each comma are our labels for its paragraphs.
cite-as: none

provisions:
  Etiquette:
    title: Etiquette of whist
    text: >-
      These are the accepted manners of the game. They are not laws, because a penalty for breaking them would be hard
      or impossible to apply. The one remedy is to stop playing with those who keep ignoring them.
  Etiquette, Packs: Clubs always use two packs, and others should do so where they can.
  Etiquette, Winners: >-
    A leader with several winners should leave the next in the hand until partner has played to the first. Pulling it
    out tells partner that the first is a winner.
  Etiquette, Hints:
    text: A player should give no hint at all, spoken or by gesture, about the hand or the state of the game.
    readings:
      - {authority: "Cavendish, footnote 37", text: "It is improper to ask who dealt, and nobody should answer."}
  Etiquette, Asking:
    text: >-
      A player who asks to have the cards placed, or to see the last trick, should do it only to find something out, and
      never to alert partner.
    readings:
      - {authority: "Cavendish, footnote 38", text: The same goes for asking which suit is trumps.}
  Etiquette, Referees: >-
    Nobody should object to putting a disputed fact to a bystander who claims to have no stake in the game and to be
    able to settle it.
  Etiquette, Revoking: A deliberate revoke is unfair. So is revoking a second time to hide the first.
  Etiquette, Bets: Bets with bystanders should wait until the players have made all the bets that they want.
  Etiquette, Bystanders: >-
    Bystanders should keep silent, and give no hint of how the game stands until it is finished and scored. They should
    not go round the table looking at the hands.
  Etiquette, Watching: Nobody should look at the cards of a player whom they are betting against.
  Cases and Decisions:
    title: Cavendish's advice to an arbitrator
    text: >-
      The laws are there to keep order and to stop anyone gaining unfairly. Assume good faith, and judge an offence by
      the harm that it could do. Cheating is met by exclusion from the table, and not by the laws.
  Cases and Decisions, Facts: >-
    Facts are settled first, by a majority of the players or, if they are split, by an onlooker whom both sides accept
    and whose word is final. The agreed facts go to the arbitrator in writing, and the answer is written too. An
    arbitrator does well to decline while the facts are in dispute. The accused has the benefit of reasonable doubt.
  Cases and Decisions, Gaps: >-
    A case that the laws cover poorly goes to an arbitrator, who reads them by their spirit and then applies them
    strictly. When several players are at fault, it matters who erred first and how far that led to the later error.

irregularities:
  conduct:
    title: Etiquette
    summary: A hint, a deliberate revoke or other bad manners
    aliases: [etiquette, hesitation, manners]
    law: Etiquette
    decision: conduct
    see-also: [table-talk, spectator]
  disputed-facts:
    title: Disputes and gaps in the laws
    summary: The players disagree on what happened, or no law seems to fit
    aliases: [arbitration]
    law: [Cases and Decisions, "89"]
    decision: disputed-facts
    see-also: [spectator]

facts:
  conduct-complaint:
    ask: What is the complaint?
    law: Etiquette
    choices:
      hint: A player gave a hint by word or gesture
      who-dealt: A player asked who dealt
      next-card-ready: A leader pulled out the next card before partner had played
      asked-for-partner: A player asked about a trick or about trumps in order to alert partner
      deliberate-revoke: A player revoked on purpose, or revoked again to hide it
      one-pack: The table is using only one pack
  dispute:
    ask: What is in dispute?
    law: Cases and Decisions
    choices:
      facts: The players disagree on what happened
      no-law: The facts are agreed, but no law clearly covers them

decisions:
  conduct:
    title: Etiquette
    rules:
      - id: conduct.hint
        when: {conduct-complaint: hint}
        law: Etiquette, Hints
        verdict: same
        say: Please give no hint about your hand or the game, by word or gesture.
        then: [etiquette-remedy]
      - id: conduct.who-dealt
        when: {conduct-complaint: who-dealt}
        law: Etiquette, Hints
        authority: Cavendish, footnote 37
        verdict: same
        say: You should not ask who dealt, and nobody should answer.
        then: [etiquette-remedy]
      - id: conduct.next-card-ready
        when: {conduct-complaint: next-card-ready}
        law: Etiquette, Winners
        verdict: same
        say: Please leave your next card in your hand until partner has played.
        also:
          - {law: "60", do: "If an opponent can name the card that was pulled out, it may be called."}
        then: [etiquette-remedy]
      - id: conduct.asked-for-partner
        when: {conduct-complaint: asked-for-partner}
        law: Etiquette, Asking
        verdict: same
        say: Ask only when you need to know, and never to alert partner.
        then: [etiquette-remedy]
      - id: conduct.deliberate-revoke
        when: {conduct-complaint: deliberate-revoke}
        law: ["Etiquette, Revoking", 72 II]
        verdict: same
        say: It is unfair to revoke on purpose, or to revoke again to hide it. Each revoke carries the usual penalty.
        follow-ups:
          - when: The revoke has not yet been ruled on
            say: Claim it before the next cut.
            law: "78"
            irregularity: revoke
        then: [etiquette-remedy]
      - id: conduct.one-pack
        when: {conduct-complaint: one-pack}
        law: Etiquette, Packs
        verdict: same
        say: Use two packs if you can. There is no penalty for using one.

  disputed-facts:
    title: Disputes and gaps in the laws
    rules:
      - id: dispute.facts
        when: {dispute: facts}
        law: ["Cases and Decisions, Facts", "89"]
        verdict: same
        say: >-
          A majority of the players settles what happened. If you are split, agree on an onlooker, whose word is final.
        do: It is best not to rule while the facts are in dispute. The accused has the benefit of reasonable doubt.
      - id: dispute.no-law
        when: {dispute: no-law}
        law: Cases and Decisions, Gaps
        verdict: same
        say: The laws do not settle this. Write down the agreed facts, and put them to an arbitrator.
        do: >-
          Go by the spirit of the laws, so that nobody gains from an error. If both sides erred, ask who erred first and
          whether that led to the rest.

passages:
  etiquette-remedy:
    id: conduct.no-penalty
    law: Etiquette
    do: Bad manners alone carry no penalty. The only remedy is to stop playing with someone who persists.
