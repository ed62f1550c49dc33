cite-as: none

provisions:
  Baxter-Wray, Stakes:
    title: What a bid wins or loses
    text: >-
      The stake for a trick is agreed beforehand. A bidder who succeeds collects one stake from each player for every
      trick bid, and one who fails pays each player the same. Nap wins ten stakes from each, but loses only five.
    mistake: Paying for the tricks won. Only the tricks bid count.
  Foster, Payments:
    title: Payments, as Foster has them
    text: >-
      Each opponent pays or collects one counter for every trick bid, and three for misère. Nap wins ten and loses five.
      In penny Nap it is usual to round these to a shilling and sixpence.
  Foster, Counters:
    title: Counters
    text: >-
      Each deal is settled by itself, in coins or counters. Players buy counters from a banker, usually fifty, and may
      buy more from the banker or one another.
    no-ruling: Describes how the money is handled.

irregularities:
  disputed-score:
    title: Disputed payment
    summary: The players disagree on what a bid wins or loses
    aliases: [payment]
    law: ["Baxter-Wray, Stakes", "Foster, Payments"]
    decision: disputed-score
    see-also: [kitty-dispute, spare-hand]

facts:
  revoke-proved:
    ask: Was a revoke claimed and proved on this hand?
    type: yes-no
    yes: A revoke was claimed and proved
    no: No revoke was proved
    law: Foster, Revokes
  hand-was-faulty:
    ask: Did anyone play the hand with too many or too few cards?
    type: yes-no
    yes: Someone played with too many or too few cards
    no: Everyone had the right number of cards
    law: Foster, Irregularities in Hands
  opponent-was-early:
    ask: Did an opponent of the bidder lead or play out of turn?
    type: yes-no
    yes: An opponent of the bidder led or played out of turn
    no: No opponent led or played out of turn
    law: Foster, Playing Out of Turn
  bid:
    ask: What was the winning bid?
    law: Baxter-Wray, Stakes
    choices:
      one: {label: One, means: The bid was one}
      two: {label: Two, means: The bid was two}
      three: {label: Three, means: The bid was three}
      four: {label: Four, means: The bid was four}
      nap: {label: Nap, means: The bid was Nap}
      misere: {label: Misère, means: The bid was misère}
      wellington: {label: Wellington, means: The bid was Wellington}
      blucher: {label: Blücher, means: The bid was Blücher}
  bid-made:
    ask: Was the bid made?
    type: yes-no
    yes: The bid was made
    no: The bid failed
    help: A trick for which the bidder had no card counts as lost. Misère fails if the bidder wins any trick.
  players:
    ask: How many are in the game, counting the bidder?
    means: The game has {n:player}
    type: count
    from: 2
    to: 6
    law: Baxter-Wray, Description
    help: Count a dealer who took no cards, since that dealer pays and is paid like the rest.
  # The next three are set by the calling rule, so that the value of each bid is written once.
  settlement:
    ask: What is being paid for?
    choices:
      made: A bid that was made
      failed: A bid that failed
      bidder-revoked: A revoke by the bidder
      opponent-revoked: A revoke by an opponent
  wins: {ask: "What does the bid win?", means: "The bid wins {n:stake}", type: count, from: 1, to: 30}
  loses: {ask: "What does the bid lose?", means: "The bid loses {n:stake}", type: count, from: 1, to: 15}

impossible:
  - {when: {bid: misere, misere: not-played}, why: Misère has not been agreed.}
  - {when: {bid: wellington, highest-bid: nap}, why: Wellington has not been agreed.}
  - {when: {bid: blucher, highest-bid: [nap, wellington]}, why: Blücher has not been agreed.}

decisions:
  disputed-score:
    title: Paying for a hand
    special-cases: [revoke-proved, hand-was-faulty, opponent-was-early]
    ask: [bid-made]
    rules:
      - id: score.made
        when: {revoke-proved: no, hand-was-faulty: no, bid-made: yes}
        then: [{decision: bid-value, given: {settlement: made}}, fine-still-owed, dealer-without-cards]
      - id: score.failed
        when: {revoke-proved: no, hand-was-faulty: no, opponent-was-early: no, bid-made: no}
        then: [{decision: bid-value, given: {settlement: failed}}, dealer-without-cards]
      - id: score.failed-after-fine
        when: {revoke-proved: no, hand-was-faulty: no, opponent-was-early: yes, bid-made: no}
        then: [{decision: bid-value, given: {settlement: failed}}, fine-still-owed, dealer-without-cards]
      - id: score.faulty-hand
        when: {revoke-proved: no, hand-was-faulty: yes}
        then: [faulty-hand-payment, fine-still-owed]
      - id: score.revoke
        when: {revoke-proved: yes}
        then: [{decision: revoke, given: {revoke-stage: claimed}}, fine-still-owed, revoke-and-faulty-hand]

  revoke-and-faulty-hand:
    title: A revoke and a faulty hand on one deal
    rules:
      - id: revoke-and-faulty.revoke-decides
        when: {hand-was-faulty: yes}
        law: ["Foster, Revokes", "Foster, Irregularities in Hands"]
        do: Foster does not say whether a faulty hand changes the payment for a revoke. We let the revoke decide.
        authority: Our reading of Foster
    otherwise: nothing

  fine-still-owed:
    title: The fine for a card out of turn, when the hand is paid for
    rules:
      - id: fine-owed.reminder
        when: {opponent-was-early: yes}
        law: Foster, Playing Out of Turn
        say: >-
          An opponent who led or played out of turn owes the bidder three stakes, if not yet paid, and collects nothing
          when a bid fails.
    otherwise: nothing

  bid-value:
    title: What each bid is worth
    rules:
      - {id: value.one, when: {bid: one}, then: [{decision: payment, given: {wins: 1, loses: 1}}]}
      - {id: value.two, when: {bid: two}, then: [{decision: payment, given: {wins: 2, loses: 2}}]}
      - {id: value.three, when: {bid: three}, then: [{decision: payment, given: {wins: 3, loses: 3}}]}
      - {id: value.four, when: {bid: four}, then: [{decision: payment, given: {wins: 4, loses: 4}}]}
      - {id: value.nap, when: {bid: nap}, then: [{decision: payment, given: {wins: 10, loses: 5}}, nap-kitty]}
      - id: value.misere
        when: {bid: misere}
        law: Baxter-Wray, Misery
        then: [{decision: payment, given: {wins: 3, loses: 3}}]
      - id: value.wellington
        when: {bid: wellington, high-bid-winnings: raised}
        law: Baxter-Wray, Wellington
        then: [{decision: payment, given: {wins: 20, loses: 10}}, high-bid-kitty]
      - id: value.wellington-as-nap
        when: {bid: wellington, high-bid-winnings: as-nap}
        law: Baxter-Wray, Wellington
        then: [{decision: payment, given: {wins: 10, loses: 10}}, high-bid-kitty]
      - id: value.blucher
        when: {bid: blucher, high-bid-winnings: raised}
        law: Baxter-Wray, Blücher
        then: [{decision: payment, given: {wins: 30, loses: 15}}, high-bid-kitty]
      - id: value.blucher-as-nap
        when: {bid: blucher, high-bid-winnings: as-nap}
        law: Baxter-Wray, Blücher
        then: [{decision: payment, given: {wins: 10, loses: 15}}, high-bid-kitty]

  payment:
    title: Who pays whom
    ask: [settlement, opponent-was-early, wins, loses, players]
    rules:
      - id: payment.made
        when: {settlement: made}
        law: ["Baxter-Wray, Stakes", "Foster, Payments"]
        verdict: same
        say: Each of the other players pays the bidder {wins:stake}.
        then: [doubled-stakes]
      - id: payment.failed
        when: {settlement: failed, opponent-was-early: no}
        law: ["Baxter-Wray, Stakes", "Foster, Payments"]
        verdict: same
        say: The bidder pays {amount:stake} to each of the other players.
        penalty: [{kind: pay, amount: loses, who: declarer, to: each-opponent}]
        then: [doubled-stakes]
      - id: payment.failed-after-fine
        when: {settlement: failed, opponent-was-early: yes}
        law: ["Baxter-Wray, Stakes", "Foster, Playing Out of Turn"]
        verdict: same
        say: The bidder pays {loses:stake} to each opponent who did not lead or play out of turn.
        then: [doubled-stakes, fine-still-owed]
      - id: payment.bidder-revoked
        when: {settlement: bidder-revoked}
        law: ["Foster, Revokes", "Baxter-Wray, Stakes"]
        verdict: same
        say: The bidder pays {amount:stake} to each of the other players.
        penalty: [{kind: pay, amount: loses, who: offender, to: each-opponent}]
        then: [doubled-stakes]
      - id: payment.opponent-revoked
        when: {settlement: opponent-revoked}
        law: ["Foster, Revokes", "Baxter-Wray, Stakes"]
        verdict: same
        say: "{Offender} pays the bidder {amount:stake} in all, which is {wins} for each opponent. Nobody else pays."
        penalty: [{kind: pay, amount: wins * (players - 1), who: offender, to: non-offenders}]
        then: [doubled-stakes]

  doubled-stakes:
    title: Stakes under the double header
    rules:
      - id: doubled-stakes.reminder
        when: {double-header: yes}
        law: Baxter-Wray, Double Header
        say: If a deal was passed out and no bidder has won since, each of those stakes is worth double.
    otherwise: nothing

  nap-kitty:
    title: What Nap takes from the kitty, or adds to it
    rules:
      - id: nap-kitty.spare-hand
        when: {kitty: yes, settlement: [failed, bidder-revoked], spare-hand-dealt: yes}
        law: Baxter-Wray, Spare Hand
        say: A bidder who took the spare hand also pays two stakes into the kitty.
      - id: nap-kitty.won
        when: {kitty: yes, settlement: made}
        law: Baxter-Wray, Pool or Kitty
        say: The bidder also takes the kitty.
      - id: nap-kitty.after-revoke
        when: {kitty: yes, settlement: opponent-revoked}
        law: Baxter-Wray, Pool or Kitty
        do: The kitty goes to a bidder who makes Nap. Neither book says whether a revoke is enough to win it.
    otherwise: nothing

  high-bid-kitty:
    title: Whether Wellington or Blücher takes the kitty
    rules:
      - id: high-bid-kitty.silent
        when: {kitty: yes, settlement: [made, opponent-revoked]}
        law: Baxter-Wray, Pool or Kitty
        do: The book gives the kitty for Nap, and does not say whether this bid wins it too. Ask the table to agree.
    otherwise: nothing

passages:
  dealer-without-cards:
    id: dealer-without-cards.pays
    law: Baxter-Wray, Description
    do: A dealer who took no cards pays and is paid like the rest.
