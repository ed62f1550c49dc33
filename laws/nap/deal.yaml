cite-as: none

provisions:
  Baxter-Wray, Description:
    title: The game
    text: >-
      Two to six play with a full pack, and four is the best number. Each has five cards, and one player tries to win a
      stated number of tricks against all the rest. With six players, and sometimes with five, the dealer takes no cards
      but still pays and is paid.
  Foster, Cards:
    title: The pack
    text: The pack has fifty-two cards. The ace is highest in play and lowest in cutting.
  Foster, Players:
    title: The players
    text: The game is for two to six, and best for four. With five or six, the dealer usually takes no cards.
    no-ruling: Describes the game.
  Baxter-Wray, Dealing:
    title: The deal
  Baxter-Wray, Dealing (first dealer):
    text: Cards are turned up in front of each player until a jack appears. Whoever gets it deals first.
  Baxter-Wray, Dealing (method):
    text: >-
      Two packs save time. The player on the next dealer's left gathers and shuffles, and puts the pack on that dealer's
      right. The player on the dealer's right cuts. Each player is dealt five cards, singly.
  Baxter-Wray, Dealing (misdeal):
    text: >-
      After a misdeal, or a card exposed by accident, the whole pack is gathered, shuffled and cut, and the same player
      deals again. A misdeal costs nothing unless there is a kitty. Then the dealer pays one stake into it.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          The book names an exposed card apart from a misdeal, and states the fine only for a misdeal. We charge no fine
          for an exposed card. It does not define a misdeal, so for other faults we use Foster's list.
    mistake: Passing the deal on. The dealer bids last, which the book counts a handicap, so the deal is not lost.
  Baxter-Wray, Dealing (touching the cards):
    text: >-
      Players must leave the cards alone during the deal, under a penalty like that for a misdeal. Nor may they touch
      the undealt cards once the dealer has put them down.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          The penalty is one stake to the kitty, if there is one. We apply it to both offences, since they share a
          sentence. The book does not say whether it includes a new deal, and we order none.
  Foster, Cutting:
    title: Cutting for seats and deal
    text: >-
      Players draw from a spread pack for places in the game and for seats. The lowest card chooses a seat first and
      deals. Players who tie draw again, only to settle the tie. Some tables sit anywhere and deal cards face up, giving
      the deal to the lowest card or the first jack.
  Foster, Dealing:
    title: Shuffling, cutting and dealing
    text: >-
      Anyone may shuffle, and the dealer may do so last. The player on the dealer's right cuts, leaving four or more
      cards in each part. Starting on the left, the dealer gives a round of two cards and a round of three, in either
      order, though some tables deal singly. No card is turned for trumps. The deal moves to the left.
  Foster, Misdealing:
    title: What a misdeal is
    text: >-
      It is a misdeal when a card is face up in the pack, the dealer exposes a card, a player gets the wrong number,
      players get unequal numbers in one round, or the pack was not cut. The same dealer deals again with the same pack.
      A player who starts to deal out of turn must finish, and that deal is good.
  Foster, Irregularities in Hands:
    title: Too many or too few cards
    text: >-
      A player who finds the wrong number of cards before bidding or passing must claim a misdeal at once. Once that
      player has bid or passed, the deal stands and is played out. A bidder with a correct hand is paid for success, and
      pays nothing for failure against a faulty hand. A bidder with too many cards pays for failure and wins nothing for
      success. A bidder with too few loses any trick for which no card is left.
    readings:
      - authority: Our reading of Foster
        text: >-
          When the bidder and an opponent both have faulty hands, the bidder's hand decides: Foster excuses a failure
          only for a bidder whose hand is correct. He does not consider misère, in which losing a trick helps the
          bidder.

irregularities:
  misdeal:
    title: Misdeal
    summary: The cards were dealt wrongly, or the pack was not cut
    law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
    decision: misdeal
    see-also: [wrong-number-of-cards, card-exposed-in-deal, deal-out-of-turn]
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player has too many or too few cards
    aliases: [foul hand]
    law: Foster, Irregularities in Hands
    decision: wrong-number-of-cards
    see-also: [other-form]
  card-exposed-in-deal:
    title: Card exposed in the deal
    summary: A card was shown while dealing, or was face up in the pack
    law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
    decision: card-exposed-in-deal
  deal-out-of-turn:
    title: Deal out of turn
    summary: The wrong player dealt, or began to
    law: Foster, Misdealing
    decision: deal-out-of-turn
  touching-cards:
    title: Touching the cards
    summary: A player handled cards during the deal, or touched the undealt cards
    law: Baxter-Wray, Dealing (touching the cards)
    decision: touching-cards
  faulty-cut:
    title: Faulty cut
    summary: The pack was not cut, was cut too thin, or was cut by the wrong player
    law: ["Baxter-Wray, Dealing (method)", "Foster, Dealing", "Foster, Misdealing"]
    decision: faulty-cut
  faulty-shuffle:
    title: Who shuffles
    summary: The wrong player shuffled, or another player wants to
    law: ["Baxter-Wray, Dealing (method)", "Foster, Dealing"]
    decision: faulty-shuffle
  first-dealer:
    title: First dealer
    summary: The players disagree on who deals first
    law: ["Baxter-Wray, Dealing (first dealer)", "Foster, Cutting"]
    decision: first-dealer
  imperfect-pack:
    title: Imperfect pack
    summary: The pack has a card missing, a duplicate, or one that does not belong
    law: Foster, Cards
    decision: imperfect-pack

facts:
  deal-fault:
    ask: What went wrong in the deal?
    law: Foster, Misdealing
    help: If a hand ended up with too many or too few cards, choose that, because a bid or pass can make the deal stand.
    choices:
      wrong-number: A player was given too many or too few cards
      card-exposed: A card was shown, or was face up in the pack
      not-cut: The dealer did not have the pack cut
      uneven-round: One round was dealt unevenly, though no hand has ended up wrong
      wrong-dealer: The wrong player dealt
      in-packets: Everyone was dealt alike, but in twos and threes
  count-stage:
    ask: When was the wrong number of cards noticed?
    law: Foster, Irregularities in Hands
    help: What counts is whether the player with the faulty hand had bid or passed. The others' bids do not matter.
    choices:
      before-call: Before the player with the faulty hand had bid or passed
      after-call: After that player had bid or passed, with the hand still to finish
      hand-over: After the hand had been played out
  faulty-hand:
    ask: How many cards did the bidder have?
    law: Foster, Irregularities in Hands
    help: If the bidder's hand was wrong, it makes no difference that an opponent's was wrong too.
    authority: Our reading of Foster
    choices:
      opponent: {label: The right number, means: "An opponent's hand was wrong, and the bidder's was right"}
      bidder-over: {label: Too many, means: The bidder had too many cards}
      bidder-short: {label: Too few, means: The bidder had too few cards}
  cut-fault:
    ask: What was wrong with the cut?
    choices:
      not-cut: The dealer dealt without having the pack cut
      thin: Fewer than four cards were left in one part
      wrong-player: Someone other than the player on the dealer's right cut

impossible:
  - {when: {misere-hand: no, bid: misere}, why: The bid was not misère.}
  - when: {faulty-hand: bidder-short, bid-made: yes, bid: [nap, wellington, blucher]}
    why: A bidder who is a card short cannot win every trick.

decisions:
  misdeal:
    title: Whether it is a misdeal
    rules:
      - {id: misdeal.listed-fault, when: {deal-fault: [not-cut, uneven-round]}, then: [redeal, misdeal-time-limit]}
      - {id: misdeal.wrong-number, when: {deal-fault: wrong-number}, then: [wrong-number-of-cards]}
      - {id: misdeal.card-exposed, when: {deal-fault: card-exposed}, then: [card-exposed-in-deal]}
      - {id: misdeal.wrong-dealer, when: {deal-fault: wrong-dealer}, then: [deal-out-of-turn]}
      - id: misdeal.in-packets
        when: {deal-fault: in-packets}
        law: ["Baxter-Wray, Dealing (method)", "Foster, Dealing", "Foster, Misdealing"]
        verdict: same
        say: The cards should be dealt one at a time, but neither book calls this a misdeal.
        do: Baxter-Wray deals singly and gives no remedy. Foster prefers twos and threes.

  redeal:
    title: What a misdeal costs
    rules:
      - id: redeal.free
        when: {kitty: no}
        law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
        verdict: It is a misdeal. The same dealer deals again, with no penalty.
        say: >-
          It is a misdeal. Gather the whole pack, shuffle and cut. The same dealer deals again. With no kitty, there is
          no penalty.
        penalty: [{kind: new-deal, dealer: same}]
      - id: redeal.fined
        when: {kitty: yes}
        law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
        verdict: It is a misdeal. The same dealer deals again, and pays one stake into the kitty.
        say: It is a misdeal. Gather the whole pack, shuffle and cut. The same dealer deals again.
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: Baxter-Wray, Dealing (misdeal)
            say: The dealer pays {amount:stake} into the kitty.
            penalty: [{kind: pay, amount: 1, who: dealer, to: pool}]

  card-exposed-in-deal:
    title: A card seen in the deal
    rules:
      - id: exposed-in-deal.redeal
        when: {kitty: no}
        law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
        verdict: same
        say: Gather the whole pack, shuffle and cut. The same dealer deals again, with no penalty.
        penalty: [{kind: new-deal, dealer: same}]
      - id: exposed-in-deal.kitty
        when: {kitty: yes}
        law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
        verdict: same
        say: Gather the whole pack, shuffle and cut. The same dealer deals again.
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: ["Baxter-Wray, Dealing (misdeal)", "Foster, Misdealing"]
            say: Nothing is paid into the kitty for an exposed card.
            do: >-
              Baxter-Wray fines a misdeal one stake, but names an exposed card separately and states no fine for it.
              Foster counts it as a misdeal, so a table that follows him would charge the stake.
            authority: Our reading of Baxter-Wray

  wrong-number-of-cards:
    title: Whether a deal with a faulty hand stands
    rules:
      - id: wrong-number.misdeal
        when: {count-stage: before-call}
        law: Foster, Irregularities in Hands
        say: A player who finds this before bidding or passing must claim a misdeal at once.
        then: [redeal]
      - id: wrong-number.play-on
        when: {count-stage: after-call}
        law: Foster, Irregularities in Hands
        so-far: The deal stands. Play the hand out, and call me before anyone pays.
        say: >-
          The deal stands, and the hand must be played out. A bidder who runs out of cards loses the tricks that are
          left. Call me before anyone pays, because a faulty hand can change the payment.
        then: [{decision: faulty-hand-payment, wait: after-hand}]
      - id: wrong-number.played
        when: {count-stage: hand-over}
        law: Foster, Irregularities in Hands
        say: It is too late to claim a misdeal. The deal stands.
        then: [faulty-hand-payment]

  faulty-hand-payment:
    title: Paying for a deal with a faulty hand
    rules:
      - id: faulty-hand.bidder-paid
        when: {faulty-hand: opponent, bid-made: yes}
        law: Foster, Irregularities in Hands
        say: The bidder's hand was correct, so the bid is paid as usual.
        then: [{decision: bid-value, given: {settlement: made}}]
      - id: faulty-hand.bidder-excused
        when: {faulty-hand: opponent, bid-made: no}
        law: Foster, Irregularities in Hands
        verdict: same
        say: The bidder was playing against a faulty hand, and neither pays nor is paid.
      - id: faulty-hand.wins-nothing
        when: {faulty-hand: bidder-over, bid-made: yes}
        law: Foster, Irregularities in Hands
        verdict: same
        say: The bidder had too many cards, and wins nothing for making the bid.
        penalty: [{kind: forfeit, side: offenders, what: stake}]
      - id: faulty-hand.bidder-pays
        when: {faulty-hand: [bidder-over, bidder-short], bid-made: no}
        law: Foster, Irregularities in Hands
        say: The bidder's own hand was faulty, so the failure must be paid for.
        then: [{decision: bid-value, given: {settlement: failed}}]
      - id: faulty-hand.short-but-made
        when: {faulty-hand: bidder-short, bid-made: yes}
        law: Foster, Irregularities in Hands
        say: Any trick for which the bidder had no card counts as lost. The bid was still made, so it is paid.
        then: [{decision: bid-value, given: {settlement: made}}]
      - id: faulty-hand.short-misere
        overrides: [faulty-hand.short-but-made]
        when: {faulty-hand: bidder-short, bid-made: yes, misere: [trumps, no-trumps], misere-hand: yes}
        law: Foster, Irregularities in Hands
        verdict: same
        say: Neither book says whether misère can be made with a card short.
        do: Foster counts the missing card as a lost trick, which here would help the bidder. Ask the table to agree.

  touching-cards:
    title: Handling the cards
    rules:
      - id: touching.no-kitty
        when: {kitty: no}
        law: ["Baxter-Wray, Dealing (touching the cards)", "Baxter-Wray, Dealing (misdeal)"]
        verdict: same
        say: With no kitty, there is no fine.
        authority: Our reading of Baxter-Wray
        also:
          - law: ["Baxter-Wray, Dealing (touching the cards)", "Baxter-Wray, Dealing (misdeal)"]
            authority: Our reading of Baxter-Wray
            say: Leave the cards alone during the deal, and do not touch the undealt cards.
            do: >-
              The book's penalty is like that for a misdeal, and we take it to mean the fine alone. If a card was
              exposed during the deal, the same dealer deals again.
      - id: touching.fine
        when: {kitty: yes}
        law: ["Baxter-Wray, Dealing (touching the cards)", "Baxter-Wray, Dealing (misdeal)"]
        verdict: same
        say: "{Offender} pays {amount:stake} into the kitty for handling the cards."
        do: >-
          The book's penalty is like that for a misdeal, and we take it to mean the fine alone. If a card was exposed
          during the deal, the same dealer deals again.
        authority: Our reading of Baxter-Wray
        penalty: [{kind: pay, amount: 1, who: offender, to: pool}]

  faulty-cut:
    title: A faulty cut
    rules:
      - {id: cut.none, when: {cut-fault: not-cut}, then: [redeal, misdeal-time-limit]}
      - id: cut.improper
        when: {cut-fault: [thin, wrong-player]}
        law: ["Foster, Dealing", "Baxter-Wray, Dealing (method)"]
        verdict: same
        say: The player on the dealer's right cuts, and must leave at least four cards in each part.
        do: Neither book gives a penalty for a bad cut, or says that it makes a misdeal.

passages:
  misdeal-time-limit:
    id: misdeal-time-limit.silent
    law: Foster, Misdealing
    do: Neither book says how late this misdeal may be claimed. If the bidding has begun, ask the table to agree.

  deal-out-of-turn:
    id: deal-out-of-turn.stands
    law: Foster, Misdealing
    verdict: same
    say: A player who has begun to deal out of turn must finish. The deal is good.
    do: Neither book says whether the player who was skipped deals next.

  faulty-shuffle:
    id: shuffle.who
    law: ["Baxter-Wray, Dealing (method)", "Foster, Dealing"]
    verdict: same
    say: The player on the left of the coming dealer gathers and shuffles the pack.
    do: Foster lets anyone shuffle, with the dealer last. Neither book gives a penalty for a faulty shuffle.

  first-dealer:
    id: first-dealer.jack
    law: ["Baxter-Wray, Dealing (first dealer)", "Foster, Cutting"]
    verdict: same
    say: Turn up a card in front of each player in turn. Whoever gets the first jack deals.
    do: Foster prefers a draw, in which the lowest card deals, the ace is low, and players who tie draw again.

  imperfect-pack:
    id: imperfect-pack.silent
    law: Foster, Cards
    verdict: same
    say: Neither book says what happens to a deal made with a faulty pack.
    do: Ask the table to agree. If it left a player with the wrong number of cards, rule on that.
