provisions:
  "14":
    title: The rank of cards in a cut
    text: >-
      The ace is lowest in a cut. Between cards of one rank, hearts are lowest, then diamonds, then clubs, and spades
      are highest.
  "15": {title: One pack for the cut, text: Everyone must cut from one and the same pack.}
  "16": {title: Cutting two cards, text: A player who shows more than one card in a cut takes the highest of them.}
  "17":
    title: Who plays first
    text: >-
      Those who reach the room first have the first right to play. If more than four have an equal claim they cut, and
      the four lowest play.
  "18":
    title: Cutting for partners
    text: >-
      The four players cut, and the two lowest play the two highest. The lowest of all deals, chooses the pack and the
      seats, and must keep to that choice.
  "19": {title: A full table, text: A table is full when it has six members.}
  "20":
    title: The next vacancy
    text: A player gains the right to the first vacancy at a table by announcing a wish to take it.
  "21":
    title: Cutting out
    text: >-
      When one or two are waiting at the end of a rubber, those who have played the most rubbers in a row give way. If
      all have played equally many they cut, and the highest go out.
  "22":
    title: Asking to join in time
    text: >-
      Anyone who wants to join a table must say so before a player there cuts a card, whether for a new rubber or to cut
      out.
  "23":
    title: Forming a new table
    text: >-
      Those who have not yet played at any table have the first right to a place at a new one. The others cut for
      places.
    readings:
      - authority: Card Committee, Case 5
        text: >-
          A player who cuts for a place at another table and loses has left the old table and joined the new one, and
          comes in after the rubber without cutting again.
  "24":
    title: Helping to make up a table
    text: Players who leave an existing table to help make up a new one are the last to cut out of it.
    readings:
      - authority: Card Committee, Case 4
        text: >-
          This applies only if the new table would not have had four without them. Anyone else who cuts in stands on the
          same footing as the rest.
  "25":
    title: Going back to the old table
    text: >-
      A member of one table who cuts into another loses the first right to return. One who helped to form a new table
      keeps it, and may give notice of going back once the place there can be filled.
  "26":
    title: Substitutes
    text: >-
      A player who leaves during a rubber may name a substitute, if the other three agree. The arrangement ends with the
      rubber, and does not affect the substitute's own rights.
  "27":
    {title: Breaking up a table, text: "When a player breaks up a table, the others have first claim to places
     elsewhere."}

irregularities:
  cut-for-partners:
    title: Cutting for partners
    summary: Who partners whom, who deals, or which card is lower in the cut
    aliases: [draw]
    law: ["14", "15", "16", "18"]
    decision: cut-for-partners
    see-also: [table-entry, faulty-cut]
  table-entry:
    title: Joining or leaving a table
    summary: Who plays next, who cuts out, or who may stand in
    aliases: [cutting-in, cutting-out, substitute]
    law: ["17", "19", "20", "21", "22", "23", "24", "25", "26", "27"]
    decision: table-entry

facts:
  draw-question:
    ask: What is the question about the cut?
    choices:
      result: Which card is lower, or who partners whom and deals
      two-cards: A player showed more than one card
      other-pack: A player cut from a different pack
      change-choice: The dealer wants to change the choice of seats or pack
  seat-question:
    ask: What is the question about places?
    choices:
      first-rubber: Who plays first, or gets a place at a new table
      joining: Whether a newcomer may join a table
      cutting-out: Who goes out at the end of a rubber
      moved: The rights of a player who came from another table and is now playing
      lost-cut: The rights of a player who left a table, cut for a place at another and lost
      substitute: Whether a player may leave a substitute
      broken-up: Who has first claim when a table is broken up
  asked-before-cut:
    ask: Did the newcomer ask before anyone at the table cut a card?
    type: yes-no
    yes: The newcomer asked before anyone cut
    no: The newcomer asked after someone had cut
    law: "22"
  made-up-table:
    ask: Would the new table have had fewer than four without that player?
    type: yes-no
    yes: The player was needed to make up the table
    no: The player was not needed to make up the table
    law: ["24", "25"]
  substitute-agreed:
    ask: Do the other three players all agree?
    type: yes-no
    yes: The other three agree
    no: The other three do not all agree
    law: "26"

decisions:
  cut-for-partners:
    title: The cut for partners
    rules:
      - id: draw.result
        when: {draw-question: result}
        law: ["18", "14"]
        verdict: same
        say: The two lowest play the two highest. The lowest deals, and chooses the seats and pack.
        also:
          - law: ["18", "14"]
            say: The ace is low, and equal cards rank upwards as hearts, diamonds, clubs, spades.
      - id: draw.two-cards
        when: {draw-question: two-cards}
        law: ["16", "14"]
        verdict: same
        say: The highest of the cards shown is that player's cut. The ace counts as low.
      - id: draw.other-pack
        when: {draw-question: other-pack}
        law: "15"
        authority: Our reading of Law 15
        verdict: same
        say: Everyone must cut from the same pack. Please cut again from the one that the others used.
        do: The law names no remedy.
        penalty: [{kind: redo, what: cut}]
      - id: draw.change-choice
        when: {draw-question: change-choice}
        law: "18"
        verdict: same
        say: The dealer has chosen, and must keep to that choice.

  table-entry:
    title: Places at a table
    rules:
      - id: entry.first-rubber
        when: {seat-question: first-rubber}
        law: ["17", "23"]
        verdict: same
        say: >-
          Those first in the room play first. At a new table, those who have not yet played come before those who have.
        also:
          - law: ["17", "23"]
            say: Players with an equal claim cut, and the lowest play.
      - id: entry.in-time
        when: {seat-question: joining, asked-before-cut: yes}
        law: ["22", "19", "20"]
        verdict: same
        say: The newcomer asked in time, and may join unless the table already has six.
        also:
          - law: ["22", "19", "20"]
            say: If it has, the first to ask gets the first vacancy.
      - id: entry.too-late
        when: {seat-question: joining, asked-before-cut: no}
        law: ["22", "20"]
        verdict: same
        say: A card had been cut, so it is too late to join for this rubber.
        also:
          - law: ["22", "20"]
            say: Asking now gives a claim to the next vacancy.
      - id: entry.cutting-out
        when: {seat-question: cutting-out}
        law: ["21", "24", "14"]
        verdict: same
        say: Those who have played the most rubbers in a row go out.
        also:
          - law: ["21", "24", "14"]
            say: >-
              If all are level they cut, and the highest go out, with the ace low. Anyone who left another table to make
              up this one goes out last.
      - id: entry.made-up-table
        when: {seat-question: moved, made-up-table: yes}
        law: ["24", "25"]
        verdict: same
        say: That player helped to make up this table, so is the last to cut out.
        also:
          - law: ["24", "25"]
            say: The player may give notice of going back to the old table once the place here can be filled.
      - id: entry.cut-in
        when: {seat-question: moved, made-up-table: no}
        law: ["24", "25"]
        authority: Card Committee, Case 4
        verdict: same
        say: That player was not needed to make four, so must cut with the others.
        also:
          - law: ["24", "25"]
            authority: Card Committee, Case 4
            say: The first right to return to the old table is lost.
      - id: entry.lost-cut
        when: {seat-question: lost-cut}
        law: ["23", "25"]
        authority: Card Committee, Case 5
        verdict: same
        say: >-
          By cutting, that player left the old table and joined the new one, and comes in after this rubber without
          cutting again.
      - id: entry.substitute
        when: {seat-question: substitute, substitute-agreed: yes}
        law: "26"
        verdict: same
        say: >-
          The substitute may play until the player returns or the rubber ends. The substitute's own rights are
          unchanged.
      - id: entry.no-substitute
        when: {seat-question: substitute, substitute-agreed: no}
        law: "26"
        verdict: same
        say: A substitute may play only if the other three all agree.
      - id: entry.broken-up
        when: {seat-question: broken-up}
        law: "27"
        verdict: same
        say: The other players have first claim to places elsewhere, ahead of the one who broke up the table.
