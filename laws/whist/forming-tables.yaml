provisions:
  "13":
    title: The ace is low
    text: In cutting, the ace ranks below every other card.
  "14":
    title: One pack for the cut
    text: Everyone must always cut from one and the same pack.
  "15":
    title: Showing two cards in the cut
    text: A player who shows more than one card must cut again.
  "16":
    title: Choosing players and partners
    text: >-
      When more than four want to play, they cut, and those who were in the room first have priority. The four lowest
      play first, and cut again for partners. The lower two play the higher two. The lowest deals, and chooses cards and
      seats, and cannot change that choice.
  "17":
    title: A full table
    text: >-
      A table is full with six. When more than six want to play, the fifth and sixth lowest in the cut belong to it. If
      one of the six leaves, whoever cut next lowest has the place ahead of anyone who came later.
  "18":
    title: Two equal cards
    text: >-
      Two players who cut equal cards cut again, unless theirs are the two highest. If theirs are the two lowest, the
      new cut decides which of them deals.
    readings:
      - authority: Cavendish, footnotes 3 and 4
        text: >-
          This is the cut for partners. When the two middle cards tie, the lower in the new cut partners the original
          lowest, who keeps the deal and the choice of cards and seats whatever is cut next.
  "19":
    title: Three equal cards
    text: >-
      Three players who cut equal cards cut again. If the fourth card was highest, the two lowest in the new cut are
      partners, and the lower of them deals. If the fourth card was lowest, its owner deals, and the two highest in the
      new cut are partners.
    readings:
      - authority: Cavendish, footnote 5
        text: The fourth player keeps the place from the first cut. A further tie that matters is cut again.
  "20":
    title: Cutting out
    text: >-
      When one or two people claim a place at the end of a rubber, those who have played the most rubbers in a row go
      out. If all have played the same number, they cut, and the highest go out.
  "21":
    title: Asking to join a table
    text: >-
      Anyone who wants to join a table must say so before any player has cut a card, whether for a new rubber or to
      decide who goes out.
  "22":
    title: Forming a new table
    text: At a new table, those who have not belonged to or played at another come first. The rest cut for places.
  "23":
    title: Substitutes
    text: A player who leaves during a rubber may name a substitute for that rubber, if the other three agree.
  "24":
    title: Cutting into a second table
    text: >-
      A player who cuts into one table while belonging to another loses the right to go back to the first, and must cut
      in there like a newcomer.
    readings:
      - authority: Cavendish, footnotes 6 and 7
        text: What is lost is priority. The player counts as the last to enter the room.
  "25":
    title: Breaking up a table
    text: >-
      When a player breaks up a table, the others come before that player for places at any other. If there is not room
      for all of them, they cut.

irregularities:
  cut-for-partners:
    title: Cutting for partners
    summary: A tie or a mistake in the cut for partners, seats and deal
    aliases: [draw]
    law: ["13", "14", "15", "16", "18", "19"]
    decision: cut-for-partners
    see-also: [faulty-cut]
  table-entry:
    title: A place at the table
    summary: Who plays, who goes out, and who may join or stand in
    aliases: [cutting-in, cutting-out, substitute]
    law: ["16", "17", "20", "21", "22", "23", "24", "25"]
    decision: table-entry

facts:
  draw-question:
    ask: What happened in the cut?
    law: ["13", "14", "15", "16", "18", "19"]
    help: The ace is lowest, and suits do not count.
    choices:
      two-equal: Two players cut equal cards
      three-equal: Three players cut equal cards
      two-cards-shown: A player showed more than one card
      other-pack: A player cut from a different pack
      rank: The players ask who partners whom, and who deals
      changed-choice: The dealer wants to change the choice of cards or seats
  equal-cards-place:
    ask: Where do the two equal cards rank among the four?
    law: ["18", "13"]
    help: The ace is lowest. If there are two pairs, answer for the lower pair.
    complete: yes
    choices:
      highest: The equal cards are the two highest
      middle: The equal cards are the middle two
      lowest: The equal cards are the two lowest
  fourth-card-place:
    ask: Is the fourth player's card higher or lower than the three?
    law: ["19", "13"]
    help: The ace is lowest.
    complete: yes
    choices:
      highest: The fourth card is higher
      lowest: The fourth card is lower
  seat-question:
    ask: What is the question about places?
    law: ["16", "17", "20", "22", "23", "24", "25"]
    choices:
      too-many: More than four people want to start a table
      going-out: Someone wants to come in at the end of a rubber
      new-table: A further table is being formed
      substitute: A player must leave during a rubber, and offers a substitute
      second-table: A player has cut into another table, and wants to come back
      broken-up: A player has broken up a table
  asked-before-cut:
    ask: Did the newcomer ask to join before any player had cut a card?
    type: yes-no
    yes: The newcomer asked before any card was cut
    no: A card had been cut before the newcomer asked
    law: "21"
  substitute-agreed:
    ask: Do all three other players agree to the substitute?
    type: yes-no
    yes: The other three agree
    no: The other three do not all agree
    law: "23"

decisions:
  cut-for-partners:
    title: Cutting for partners
    rules:
      - id: draw.two-highest
        when: {draw-question: two-equal, equal-cards-place: highest}
        law: ["18", "16"]
        verdict: same
        say: There is no need to cut again. The two highest are partners, and the lowest card deals.
      - id: draw.two-middle
        when: {draw-question: two-equal, equal-cards-place: middle}
        law: "18"
        authority: Cavendish, footnote 4
        verdict: same
        say: Those two cut again. The lower partners the player who was lowest in the first cut.
        also:
          - law: "18"
            authority: Cavendish, footnote 4
            say: That player still deals, and chooses cards and seats.
      - id: draw.two-lowest
        when: {draw-question: two-equal, equal-cards-place: lowest}
        law: "18"
        verdict: same
        say: Those two are partners. They cut again, and the lower deals.
      - id: draw.three-below
        when: {draw-question: three-equal, fourth-card-place: highest}
        law: "19"
        verdict: same
        say: >-
          Those three cut again. The two lowest are partners, and the lower of them deals. The highest partners the
          fourth player.
      - id: draw.three-above
        when: {draw-question: three-equal, fourth-card-place: lowest}
        law: "19"
        verdict: same
        say: Those three cut again, and the two highest are partners. The fourth player deals, and partners the lowest.
      - id: draw.two-cards-shown
        when: {draw-question: two-cards-shown}
        law: "15"
        verdict: same
        say: You showed more than one card, so you must cut again.
        penalty: [{kind: redo, what: cut}]
      - id: draw.other-pack
        when: {draw-question: other-pack}
        law: "14"
        verdict: same
        say: Everyone must use one pack. Please cut from the same one as the others.
        penalty: [{kind: redo, what: cut}]
      - id: draw.rank
        when: {draw-question: rank}
        law: ["16", "13"]
        verdict: same
        say: The ace is low. The lower two play the higher two. The lowest deals, and chooses cards and seats.
      - id: draw.choice-final
        when: {draw-question: changed-choice}
        law: "16"
        verdict: same
        say: The choice of cards and seats has been made, and cannot be changed.

  table-entry:
    title: A place at the table
    rules:
      - id: seat.too-many
        when: {seat-question: too-many}
        law: ["16", "13"]
        verdict: same
        say: Those who were in the room first have priority. Cut, with the ace low. The four lowest play first.
        also:
          - law: "17"
            say: >-
              The next two belong to the table, which is then full. If one of the six leaves, the next lowest comes in
              ahead of anyone who arrived later.
      - id: seat.going-out
        when: {seat-question: going-out, asked-before-cut: yes}
        law: ["20", "21"]
        verdict: same
        say: Whoever has played the most rubbers in a row goes out. If you are level, cut, and the highest goes out.
        also:
          - {law: ["20", "17"], do: "At most two come in, and a table is full with six."}
      - id: seat.asked-too-late
        when: {seat-question: going-out, asked-before-cut: no}
        law: "21"
        verdict: same
        say: A card had already been cut, so it is too late to join for this rubber.
      - id: seat.new-table
        when: {seat-question: new-table}
        law: "22"
        verdict: same
        say: Those who have not belonged to or played at another table come first. The rest cut for places.
      - id: seat.substitute
        when: {seat-question: substitute, substitute-agreed: yes}
        law: "23"
        verdict: same
        say: The substitute may play while you are away, for this rubber only.
      - id: seat.substitute-refused
        when: {seat-question: substitute, substitute-agreed: no}
        law: "23"
        verdict: same
        say: A substitute may play only if all three other players agree.
        do: The laws do not say what becomes of a rubber that cannot be finished.
      - id: seat.second-table
        when: {seat-question: second-table}
        law: "24"
        verdict: same
        say: You gave up your place by cutting into another table. You must cut in here like a newcomer.
      - id: seat.broken-up
        when: {seat-question: broken-up}
        law: "25"
        verdict: same
        say: The others come first at any other table, ahead of the player who broke this one up.
        also:
          - law: "25"
            say: If there is not room for them all, they cut.
