package app.lote.store.db;

import java.lang.reflect.Method;
import java.util.List;
import org.h2.mvstore.tx.Transaction;
import org.h2.mvstore.tx.TransactionStore;
import org.jdbi.v3.core.Handle;

/**
 * Finishes a commit that a kill has cut short. H2 writes a large one to the file in several parts. On opening, version
 * 2.6.260 finds it and calls it committed, but does not apply the rest. Readers then see half of a batch, and the next
 * write waits for its row locks forever. No public method applies it, so this calls the two that H2 would.
 */
final class UnfinishedCommits {
    private UnfinishedCommits() {}

    /** Only for a file that has just been opened. */
    static boolean areIn(Handle handle) {
        return !unfinishedIn(storeOf(handle)).isEmpty();
    }

    /** Only for a file that has just been opened for writing. Returns whether there was one. */
    static boolean finish(Handle handle) {
        TransactionStore store = storeOf(handle);
        List<Transaction> unfinished = unfinishedIn(store);
        try {
            for (Transaction transaction : unfinished) {
                Method apply = TransactionStore.class.getDeclaredMethod("commit", Transaction.class, boolean.class);
                Method close = Transaction.class.getDeclaredMethod("close", boolean.class, Throwable.class);
                apply.setAccessible(true);
                close.setAccessible(true);
                apply.invoke(store, transaction, /* recovery */ true);
                close.invoke(transaction, /* has changes */ true, null);
            }
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
        return !unfinished.isEmpty();
    }

    private static TransactionStore storeOf(Handle handle) {
        return Sql.sessionOf(handle).getDatabase().getStore().getTransactionStore();
    }

    private static List<Transaction> unfinishedIn(TransactionStore store) {
        return store.getOpenTransactions().stream()
                .filter(transaction -> transaction.getStatus() == Transaction.STATUS_COMMITTED)
                .toList();
    }
}
