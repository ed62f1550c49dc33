provisions:
  "1":
    title: The right to shuffle
    text: Either player may shuffle either pack. The dealer is entitled to the last shuffle.
  "2":
    title: How to shuffle
    text: Nobody may shuffle under the table, or so that card faces show, or while a hand is being played.
  "3":
    title: The size of a cut
    text: A cut must lift two cards or more, and leave two or more behind.
  "4":
    title: Showing two cards in the cut for deal
    text: Whoever shows more than one card in the cut for deal must make a new cut.
  "5":
    title: Who deals first
    text: >-
      The higher card in the écarté ranking wins the deal and the choice of seat and pack. That choice holds for as long
      as play lasts.
    mistake: Counting the ace high, or giving the deal to the low card. The ace ranks between the jack and the ten.
  "6":
    title: Cutting with a faulty pack
    text: A fault in the pack does not undo the cut for deal.
  "7":
    title: A card shown in cutting to the dealer
    text: When a card is shown as the pack is cut for the dealer, the cut must be made again.
  "44":
    title: New cards
    text: >-
      Until the pack has been cut for the next deal, either player may send for new cards and pay for them. Two new
      packs must be bought, and the dealer chooses between them.
  "45":
    title: A faulty pack
    text: >-
      When a pack turns out to be wrong, with a card too many or too few or otherwise imperfect, the deal in which this
      comes to light is void. Every earlier deal counts.

irregularities:
  faulty-shuffle:
    title: Faulty shuffle
    summary: The pack was shuffled badly, or the players dispute who may shuffle
    law: ["1", "2"]
    decision: faulty-shuffle
  cut-for-deal:
    title: Cutting for deal
    summary: Doubt over who won the cut, or a fault in making it
    law: ["3", "4", "5", "6"]
    decision: cut-for-deal
  faulty-cut:
    title: Faulty cut
    summary: Something went wrong in cutting the pack for the dealer
    law: ["3", "7"]
    decision: faulty-cut
    see-also: [cut-for-deal]
  new-cards:
    title: New cards
    summary: A player wants fresh packs
    law: "44"
    decision: new-cards
  imperfect-pack:
    title: Imperfect pack
    summary: The pack has a card missing, or one that does not belong
    law: ["45", "6"]
    decision: imperfect-pack

facts:
  shuffle-fault:
    ask: What is the trouble with the shuffle?
    law: ["1", "2"]
    choices:
      right-to-shuffle: The players dispute who may shuffle, or who shuffles last
      badly-shuffled: The pack was shuffled under the table, or with card faces showing
      during-play: A pack was shuffled while a hand was being played
  draw-question:
    ask: What is the trouble with the cut for deal?
    law: ["3", "4", "5", "6"]
    choices:
      who-won: The players ask which card wins, or what the winner gets
      equal-cards: The two cards are of the same rank
      two-shown: A player showed more than one card
      too-thin: Fewer than two cards were lifted, or fewer than two were left
      imperfect-pack: The pack turned out to be faulty
  cut-fault:
    ask: What went wrong with the cut?
    law: ["3", "7"]
    choices:
      card-shown: A card was shown
      too-thin: Fewer than two cards were lifted, or fewer than two were left
  pack-cut:
    ask: Has the pack been cut for the next deal?
    type: yes-no
    yes: The pack has been cut for the next deal
    no: The pack has not been cut for the next deal
    law: "44"

decisions:
  faulty-shuffle:
    title: Faulty shuffle
    rules:
      - id: shuffle.right
        when: {shuffle-fault: right-to-shuffle}
        law: "1"
        verdict: same
        say: Each of you may shuffle either pack. The dealer may shuffle last.
      - id: shuffle.badly
        when: {shuffle-fault: badly-shuffled}
        law: ["2", "1"]
        verdict: same
        say: The pack must be shuffled above the table, with no card faces showing.
        do: >-
          The code names no penalty. If the pack has not been cut, either player may shuffle it again, the dealer last.
      - id: shuffle.during-play
        when: {shuffle-fault: during-play}
        law: "2"
        verdict: same
        say: Please do not shuffle while a hand is being played.
        do: The code names no penalty.
  cut-for-deal:
    title: Cutting for deal
    rules:
      - id: draw.who-won
        when: {draw-question: who-won}
        law: "5"
        verdict: same
        say: The higher card deals, and chooses seat and pack for as long as you play.
        also:
          - law: "5"
            say: The order is king, queen, jack, ace, ten, nine, eight, seven.
      - id: draw.equal
        when: {draw-question: equal-cards}
        law: "5"
        verdict: same
        say: Neither card is higher, so please both cut again.
        do: The code is silent on equal cards.
        authority: Our reading of Law 5
        penalty: [{kind: redo, what: cut}]
      - id: draw.two-shown
        when: {draw-question: two-shown}
        law: "4"
        verdict: same
        say: The player who showed more than one card must cut again.
        penalty: [{kind: redo, what: cut}]
        also:
          - law: "4"
            do: In French practice the lowest card shown would count as the cut.
            authority: Foster, 1914
      - id: draw.too-thin
        when: {draw-question: too-thin}
        then: [thin-cut]
      - id: draw.imperfect-pack
        when: {draw-question: imperfect-pack}
        law: "6"
        verdict: same
        say: The cut for deal stands, although the pack was faulty. Put the pack right before dealing.
  faulty-cut:
    title: Faulty cut
    rules:
      - id: cut.card-shown
        when: {cut-fault: card-shown}
        law: "7"
        verdict: same
        say: A card was shown, so the pack must be cut again.
        penalty: [{kind: redo, what: cut}]
      - id: cut.too-thin
        when: {cut-fault: too-thin}
        then: [thin-cut]
  new-cards:
    title: New cards
    rules:
      - id: new-cards.allowed
        when: {pack-cut: no}
        law: "44"
        verdict: same
        say: >-
          You may have new cards if you pay for them. You must take two new packs, and the dealer chooses between them.
      - id: new-cards.too-late
        when: {pack-cut: yes}
        law: "44"
        verdict: same
        say: The pack has been cut, so this deal is played with the old cards. You may ask again before the next cut.

passages:
  thin-cut:
    id: cut.again
    law: "3"
    verdict: same
    say: That is not a cut. Cut again, lifting at least two cards and leaving at least two.
    penalty: [{kind: redo, what: cut}]

  imperfect-pack:
    id: pack.void
    law: "45"
    verdict: same
    say: This deal is void, and nothing is scored on it. Put the pack right. The same dealer deals again.
    authority: Our reading, as to who deals
    penalty: [{kind: new-deal, dealer: same}]
    also:
      - law: ["45", "6"]
        say: All earlier deals stand, and so does the cut for deal.
