// Records in IndexedDB, each under the address of the page that wrote it. Every record is a row of its own, so two
// tabs cannot overwrite each other, and a season is not held to localStorage's 5 MB.

/** @typedef {{page: string, id: string, game: string, record: import("./records.js").LogRecord}} Row */

const FORMAT = 2;
const LONGEST_WAIT = 3000;

/** Hosts serve one page under several of these spellings. */
export const THIS_PAGE = location.pathname.replace(/(\/)index\.html?$|\.html$/, "$1");

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((done, fail) => {
    const request = indexedDB.open("adjudicator", FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore("records", { keyPath: ["page", "id"] });
    setTimeout(() => fail(new Error("Storage does not answer.")), LONGEST_WAIT);
    request.onerror = () => fail(request.error);
    request.onsuccess = () => {
      // A later release, in another tab, must not be kept waiting.
      request.result.onversionchange = () => request.result.close();
      done(request.result);
    };
  });
}

/** @param {IDBTransactionMode} mode @param {(records: IDBObjectStore) => any} work */
async function transact(mode, work) {
  connection ??= connect();
  try {
    const transaction = (await connection).transaction("records", mode, { durability: "strict" });
    const request = work(transaction.objectStore("records"));
    // At once, as the page may be closing.
    transaction.commit();
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    return request.result;
  } catch (error) {
    // A phone may cut the connection of a page in the background.
    connection = undefined;
    throw error;
  }
}

/** @param {string} page */
const allOf = (page) => IDBKeyRange.bound([page], [page, []]);

/** @param {string} page @returns {Promise<Row[]>} */
export const rowsOf = (page) => transact("readonly", (records) => records.getAll(allOf(page)));

/** @param {string} page @returns {Promise<number>} */
export const countOf = (page) => transact("readonly", (records) => records.count(allOf(page)));

/** @param {Row[]} rows */
export const putRows = (rows) => transact("readwrite", (records) => rows.map((row) => records.put(row)));

/** The page and id of each record that another page holds. @returns {Promise<[string, string][]>} */
export const keysElsewhere = async () =>
  (await transact("readonly", (records) => records.getAllKeys())).filter(([page]) => page !== THIS_PAGE);
