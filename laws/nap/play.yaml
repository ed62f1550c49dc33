cite-as: none

provisions:
  Baxter-Wray, Playing the Hands:
    title: The play
    text: >-
      The highest bidder plays against the rest, who may not consult or make any arrangement. The bidder leads, and the
      suit of that card is trumps. Players must follow suit if they can, but need not beat the cards played. A player
      with none of the suit may trump or discard. The winner of a trick leads any card to the next. Play stops once the
      bid is made or cannot be made.
  Foster, Method of Playing:
    title: Tricks, and ending the hand
    text: >-
      The bidder leads a trump first. Players must follow suit, but need not win. The highest trump takes the trick, or
      failing that the highest card of the suit led. The bidder stacks tricks so that all can count them, and one
      opponent gathers the others. A trick that has been turned and let go may not be seen again. Hands are usually
      given up once the bid is made or lost, or the bidder shows cards that make it against any play. Players should
      then show their remaining cards, to prove that nobody revoked.
  Foster, Playing Out of Turn:
    title: Leading or playing out of turn
    text: >-
      An opponent who leads or plays out of turn pays the bidder three stakes whatever the result, and collects nothing
      if the bid fails. A bidder who leads out of turn must take the card back, unless everyone has played to it, when
      the trick stands. A bidder who plays out of turn is not penalized.
    readings:
      - authority: Our reading of Foster
        text: Foster says three counters. He pays one counter a trick, so we call them three stakes.
    mistake: Fining the bidder too. Only an opponent pays.
  Foster, Revokes:
    title: The revoke
    text: >-
      Once a revoke is found and claimed, the hand ends, and the player at fault pays everything that hung on it. A
      bidder pays each opponent. An opponent pays the bidder for all the opponents. In England the cards are taken back
      and the hand is played again, and the player who revoked pays all the stakes according to the result. Foster
      thinks that unfair to the bidder, and a cause of disputes.
    readings:
      - authority: Our reading of Foster
        text: >-
          A bidder who revokes pays as for a failed bid, so five stakes each on Nap. An opponent who revokes pays as for
          a made bid, so ten for each opponent on Nap.
      - authority: Our reading of both books
        text: >-
          Baxter-Wray gives no penalty for a revoke. Foster gives no right to correct one, and no time limit for a
          claim.
    mistake: Making every opponent pay for one opponent's revoke. The player who revoked pays for them all.

irregularities:
  revoke:
    title: Revoke
    summary: A player did not follow suit while holding a card of it
    aliases: [renege, renounce]
    law: ["Foster, Revokes", "Baxter-Wray, Playing the Hands"]
    decision: revoke
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led to a trick
    law: Foster, Playing Out of Turn
    decision: lead-out-of-turn
    see-also: [premature-play]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon
    aliases: [play out of turn]
    law: Foster, Playing Out of Turn
    decision: premature-play
    see-also: [lead-out-of-turn]
  exposed-card:
    title: Exposed card
    summary: A card was dropped or shown
    law: ["Baxter-Wray, Dealing (misdeal)", "Baxter-Wray, Playing the Hands"]
    decision: exposed-card
  defective-trick:
    title: Defective trick
    summary: A player missed a trick, or put two cards on one
    law: Baxter-Wray, Playing the Hands
    decision: defective-trick
  trump-suit:
    title: Which suit is trumps
    summary: The players disagree on trumps, or the bidder led a suit by mistake
    law: ["Baxter-Wray, Playing the Hands", "Baxter-Wray, Misery"]
    decision: trump-suit
  trick-inspection:
    title: Looking at a trick
    summary: A player wants to see an earlier trick
    law: Foster, Method of Playing
    decision: trick-inspection
  claim:
    title: Claim or thrown-in hand
    summary: The bidder showed the cards to claim, or the players want to stop
    law: ["Foster, Method of Playing", "Baxter-Wray, Playing the Hands"]
    decision: claim
  table-talk:
    title: Table talk
    summary: The bidder's opponents consulted, hinted or made a plan
    law: Baxter-Wray, Playing the Hands
    decision: table-talk

facts:
  offender:
    ask: Who did it?
    choices:
      bidder: {label: The bidder, means: The offender is the bidder}
      opponent: {label: One of the bidder's opponents, means: The offender is an opponent of the bidder}
  revoke-stage:
    ask: How has the revoke come up?
    law: ["Foster, Revokes", "Foster, Method of Playing"]
    help: >-
      It is a revoke only if the player held a card of the suit led. Nobody has to trump, or to beat a card. The cards
      left in each hand should be shown when play stops.
    choices:
      claimed: It is admitted or proved, and was claimed before the hand was paid for
      unclaimed: The player wants to correct the card, and nobody has claimed a revoke
      settled: It was claimed only after the hand had been paid for
      several: More than one player revoked on this hand
      no-revoke: The player held none of the suit led, or followed suit with a low card
  all-followed:
    ask: Has everyone played to that lead?
    type: yes-no
    yes: Everyone has played to the lead
    no: Not everyone has played to the lead
    law: Foster, Playing Out of Turn
  exposure-stage:
    ask: When was the card exposed?
    choices:
      in-deal: During the deal
      after-deal: After the deal, in the bidding or the play
  misere-hand:
    ask: Is the bid misère?
    type: yes-no
    yes: The bid is misère
    no: The bid is not misère
  claim-position:
    ask: How does the bid stand?
    law: Foster, Method of Playing
    help: Shown cards are certain only if they make the bid however the opponents play.
    choices:
      decided: The bid is already made, or can no longer be made
      certain: The bidder has shown cards that make the bid against any play
      open: Cards were shown or thrown in while the result was still open

decisions:
  revoke:
    title: What follows a revoke
    asking: {offender: "Who revoked?"}
    rules:
      - id: revoke.by-bidder
        when: {revoke-stage: claimed, revoke-remedy: abandon, offender: bidder, opponent-was-early: no}
        law: Foster, Revokes
        say: The hand ends now. The bidder revoked, and must pay every opponent.
        also:
          - law: Foster, Revokes
            say: The bid counts as failed.
            authority: Our reading of Foster
        then: [{decision: bid-value, given: {settlement: bidder-revoked}}]
      - id: revoke.by-bidder-after-fine
        when: {revoke-stage: claimed, revoke-remedy: abandon, offender: bidder, opponent-was-early: yes}
        law: ["Foster, Revokes", "Foster, Playing Out of Turn"]
        say: The hand ends now. The bidder revoked, and pays as if the bid had failed.
        do: Foster does not deal with the two faults together. We count the bid as defeated.
        authority: Our reading of Foster
        then: [{decision: bid-value, given: {settlement: failed}}]
      - id: revoke.by-opponent
        when: {revoke-stage: claimed, revoke-remedy: abandon, offender: opponent}
        law: Foster, Revokes
        say: The hand ends now. The player who revoked must pay for all the opponents.
        also:
          - law: Foster, Revokes
            say: The bid counts as made.
            authority: Our reading of Foster
        then: [{decision: bid-value, given: {settlement: opponent-revoked}}]
      - id: revoke.replay
        when: {revoke-stage: claimed, revoke-remedy: replay}
        law: Foster, Revokes
        so-far: Play the hand again, and call me with the result.
        say: >-
          Take back your cards and play the hand again. Call me with the result, because the player who revoked pays all
          the stakes.
        then: [{decision: revoke-replayed, wait: When the hand has been played again}]
      - id: revoke.unclaimed
        when: {revoke-stage: unclaimed}
        law: ["Foster, Revokes", "Baxter-Wray, Playing the Hands"]
        verdict: same
        say: Neither book says whether a revoke may be corrected. The penalty applies once a revoke is claimed.
        do: If nobody claims it, the table must agree whether the card is changed.
        follow-ups:
          - when: A player claims the revoke
            say: Stop play and call me.
            law: Foster, Revokes
            irregularity: revoke
            facts: {revoke-stage: claimed}
      - id: revoke.settled
        when: {revoke-stage: settled}
        law: Foster, Revokes
        verdict: same
        say: Neither book sets a time limit for claiming a revoke, or says whether a paid hand can be reopened.
        do: Ask the table to agree. If it allows the claim, rule as for a revoke claimed before payment.
      - id: revoke.several
        when: {revoke-stage: several}
        law: Foster, Revokes
        verdict: same
        say: Neither book says who pays when more than one player has revoked.
        do: Foster puts the whole payment on the one player at fault. Ask the table to agree.
      - id: revoke.none
        when: {revoke-stage: no-revoke}
        law: ["Baxter-Wray, Playing the Hands", "Foster, Method of Playing"]
        verdict: same
        say: There is no revoke.
        also:
          - law: ["Baxter-Wray, Playing the Hands", "Foster, Method of Playing"]
            say: You must follow suit if you can, but you need not trump or try to win the trick.

  revoke-replayed:
    title: Paying for a hand that was played again
    asking: {offender: "Who revoked?", bid-made: "Was the bid made when the hand was played again?"}
    rules:
      - id: replayed.bidder-failed
        when: {offender: bidder, bid-made: no}
        law: Foster, Revokes
        then: [{decision: bid-value, given: {settlement: failed}}]
      - id: replayed.bidder-made
        when: {offender: bidder, bid-made: yes}
        law: Foster, Revokes
        verdict: same
        say: The bidder collects nothing, because all the stakes fall on the player who revoked.
        do: Foster does not spell this case out.
        authority: Our reading of Foster
        penalty: [{kind: forfeit, side: offenders, what: stake}]
      - id: replayed.opponent-pays
        when: {offender: opponent, bid-made: yes}
        law: Foster, Revokes
        then: [{decision: bid-value, given: {settlement: opponent-revoked}}]
      - id: replayed.bid-beaten
        when: {offender: opponent, bid-made: no}
        law: Foster, Revokes
        verdict: same
        say: The book does not spell out who pays when an opponent revoked and the bid then fails.
        do: >-
          Taken at his word, Foster has the player who revoked pay the other opponents in the bidder's place. Ask the
          table to agree.
        authority: Our reading of Foster

  lead-out-of-turn:
    title: A lead out of turn
    asking: {offender: "Who led out of turn?"}
    rules:
      - {id: lead.by-opponent, when: {offender: opponent}, then: [opponent-out-of-turn]}
      - id: lead.taken-back
        when: {offender: bidder, all-followed: no}
        law: Foster, Playing Out of Turn
        verdict: same
        say: The bidder takes the card back, and the right player leads. There is no fine.
        do: Foster does not say what becomes of any card already played to it.
        penalty: [{kind: pick-up-card, whose: offender}]
      - id: lead.stands
        when: {offender: bidder, all-followed: yes}
        law: Foster, Playing Out of Turn
        verdict: same
        say: Everyone has played to the lead, so the trick stands. There is no fine.
        penalty: [{kind: lead-stands}]

  premature-play:
    title: A play out of turn
    asking: {offender: "Who played out of turn?"}
    rules:
      - {id: premature-play.by-opponent, when: {offender: opponent}, then: [opponent-out-of-turn]}
      - id: premature-play.by-bidder
        when: {offender: bidder}
        law: Foster, Playing Out of Turn
        verdict: same
        say: There is no penalty when the bidder plays out of turn.

  exposed-card:
    title: An exposed card
    rules:
      - {id: exposed.in-deal, when: {exposure-stage: in-deal}, then: [card-exposed-in-deal]}
      - id: exposed.silent
        when: {exposure-stage: after-deal}
        law: ["Baxter-Wray, Playing the Hands", "Baxter-Wray, Dealing (misdeal)"]
        verdict: same
        say: Neither book gives a penalty for a card exposed after the deal.
        do: >-
          Baxter-Wray's new deal for an exposed card is a rule about dealing. If the card was led or played out of turn,
          rule on that instead.
        authority: Our reading of Baxter-Wray

  trump-suit:
    title: Which suit is trumps
    rules:
      - id: trumps.first-lead
        law: Baxter-Wray, Playing the Hands
        verdict: same
        say: The suit of the bidder's first lead is trumps for the whole hand.
      - id: trumps.misere
        overrides: [trumps.first-lead]
        when: {misere: trumps, misere-hand: yes}
        law: ["Baxter-Wray, Misery", "Foster, Bidding"]
        verdict: same
        say: The suit of the bidder's first lead is trumps, even in misère.
        do: "Foster differs: he plays misère with no trumps."
      - id: trumps.none
        overrides: [trumps.first-lead]
        when: {misere: no-trumps, misere-hand: yes}
        law: Baxter-Wray, Misery
        verdict: same
        say: As agreed, there are no trumps in misère.

  claim:
    title: Stopping before the last trick
    rules:
      - id: claim.decided
        when: {claim-position: decided}
        law: ["Baxter-Wray, Playing the Hands", "Foster, Method of Playing"]
        verdict: same
        say: >-
          The tricks already played decide the bid. The hand is over. Everyone should show their cards, to prove that
          nobody revoked.
      - id: claim.certain
        when: {claim-position: certain}
        law: Foster, Method of Playing
        verdict: same
        say: >-
          The bid cannot be beaten, so it counts as made. Everyone should show their cards, to prove that nobody
          revoked.
        penalty: [{kind: settle-claim, outcome: stands}]
      - id: claim.open
        when: {claim-position: open}
        law: ["Foster, Method of Playing", "Baxter-Wray, Playing the Hands"]
        verdict: Neither book gives a penalty or remedy. The table must agree what to do.
        say: The hand is not yet decided. Neither book gives a penalty for showing or throwing in cards too soon.
        do: They do not say how play goes on. Ask the table to agree.

passages:
  opponent-out-of-turn:
    id: out-of-turn.fine
    law: Foster, Playing Out of Turn
    verdict: same
    say: "{Offender} pays the bidder {amount:stake}, whatever the result of the hand."
    penalty: [{kind: pay, amount: 3, who: offender, to: non-offenders}]
    also:
      - law: Foster, Playing Out of Turn
        say: If the bid fails, {offender} collects nothing. If it is made, {offender} pays for it as well.
        do: Foster does not say whether the card is taken back.

  defective-trick:
    id: defective-trick.silent
    law: ["Baxter-Wray, Playing the Hands", "Foster, Irregularities in Hands"]
    verdict: Neither book gives a penalty or remedy. The table must agree what to do.
    say: Each player plays one card to a trick. Neither book deals with a missed trick, or two cards on one.
    do: Ask the table to agree. If the player was dealt the wrong number of cards, rule on that instead.

  trick-inspection:
    id: trick-inspection.refused
    law: Foster, Method of Playing
    verdict: same
    say: Once a trick has been turned and let go, nobody may see it again.
    also:
      - law: Foster, Method of Playing
        say: The bidder's tricks must lie so that all can count them.
        do: Foster gives no penalty for looking.

  table-talk:
    id: table-talk.forbidden
    law: Baxter-Wray, Playing the Hands
    verdict: same
    say: The bidder's opponents may not consult or arrange their play in any way.
    do: Neither book gives a penalty for it.
