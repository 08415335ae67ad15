//! IndexedDB, as the library's [`Database`].

use std::cell::RefCell;
use std::future::{Future, IntoFuture, poll_fn};
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;

use gloo::timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use wasm_bindgen::JsValue;

use crate::library::Refused;
use crate::library::database::{Access, Database, Row, Transaction};

const NAME: &str = "game-world";
/// The version of the stored format. A browser refuses to open a database that a newer one has
/// written.
const VERSION: u32 = 3;
const STORE: &str = "library";
/// Safari can leave a request to open unanswered, and the first page waits for it.
const OPEN_TIMEOUT_MS: u32 = 3_000;

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// It connects when it is first needed, and again if the browser has closed the connection.
#[derive(Clone, Default)]
pub struct IndexedDb(Rc<RefCell<Option<idb::Database>>>);

pub struct IndexedDbTransaction {
    transaction: idb::Transaction,
    store: ObjectStore,
}

impl Database for IndexedDb {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self, access: Access) -> Result<IndexedDbTransaction, Refused> {
        let mode = if access == Access::Write {
            TransactionMode::ReadWrite
        } else {
            TransactionMode::ReadOnly
        };
        let begun = self
            .0
            .borrow()
            .as_ref()
            .and_then(|database| database.transaction(&[STORE], mode).ok());
        let transaction = match begun {
            Some(transaction) => transaction,
            None => {
                let database = within(OPEN_TIMEOUT_MS, connect()).await?;
                self.0
                    .borrow_mut()
                    .insert(database)
                    .transaction(&[STORE], mode)?
            }
        };
        Ok(IndexedDbTransaction {
            store: transaction.object_store(STORE)?,
            transaction,
        })
    }
}

async fn connect() -> Result<idb::Database, Refused> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        _ = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // A tab of a newer release cannot upgrade the database until this one lets go of it.
    database.on_version_change(|event| {
        if let Some(database) = event
            .target()
            .and_then(|target| idb::Database::try_from(target).ok())
        {
            database.close();
        }
    });
    database.forget_callbacks();
    Ok(database)
}

async fn within<T>(
    millis: u32,
    work: impl Future<Output = Result<T, Refused>>,
) -> Result<T, Refused> {
    let (mut work, mut timeout) = (pin!(work), pin!(TimeoutFuture::new(millis)));
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Pending => timeout.as_mut().poll(context).map(|()| Err(Refused)),
        ready => ready,
    })
    .await
}

// A transaction answers its requests in order. So each method makes all of its requests, and waits
// only for the last.
impl Transaction for IndexedDbTransaction {
    async fn get(&self, keys: &[String]) -> Result<Vec<Row>, Refused> {
        let mut requests = Vec::new();
        for key in keys {
            requests.push(self.store.get(JsValue::from(key))?);
        }
        self.wait_for_requests().await?;
        let texts = requests
            .iter()
            .map(|request| request.result().ok()?.as_string());
        Ok(keys.iter().cloned().zip(texts).collect())
    }

    async fn scan(&self, prefix: &str, after: &str, limit: usize) -> Result<Vec<Row>, Refused> {
        let (from, to) = (
            JsValue::from(after.max(prefix)),
            JsValue::from(format!("{prefix}\u{ffff}")),
        );
        let range =
            || KeyRange::bound(&from, &to, Some(true), None).map(|range| Some(Query::from(range)));
        let limit = limit.try_into().ok();
        let keys = self.store.get_all_keys(range()?, limit)?.await?;
        let texts = self.store.get_all(range()?, limit)?.await?;
        let keys = keys.iter().map(|key| key.as_string().unwrap_or_default());
        Ok(keys.zip(texts.iter().map(JsValue::as_string)).collect())
    }

    async fn commit(self, rows: &[Row]) -> Result<(), Refused> {
        for (key, text) in rows {
            let is_requested = match text {
                Some(text) => self.store.put(&text.into(), Some(&key.into())).is_ok(),
                None => self.store.delete(JsValue::from(key)).is_ok(),
            };
            if !is_requested {
                self.transaction.abort()?;
                return Err(Refused);
            }
        }
        self.wait_for_requests().await?;
        // The requests have succeeded, but a full disk shows only now.
        if self.transaction.into_future().await?.is_committed() {
            Ok(())
        } else {
            Err(Refused)
        }
    }
}

impl IndexedDbTransaction {
    async fn wait_for_requests(&self) -> Result<(), Refused> {
        self.store.get(JsValue::from(""))?.await?;
        Ok(())
    }
}
