package app.lote.model.importing;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.origin.ReceivedMail;
import app.lote.model.origin.RemoteFile;
import app.lote.model.origin.ServerLogin;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Whose list an import's file is, and where it comes from.
 *
 * @param supplier null for a file of selling prices
 * @param refusesSuppliers whether it is to fail if it may hold costs, since nobody has said that it is no supplier's
 * @param fetch null for a file that is here already
 * @param publishes whether the supplier's shop gets the result
 * @param plan null until a supplier's file has been read
 */
public record ListSource(
        @Nullable SupplierRef supplier,
        boolean refusesSuppliers,
        @Nullable Fetch fetch,
        boolean publishes,
        Answers answers,
        @Nullable ListPlan plan) {
    public static final ListSource PLAIN = ofPrices(false);

    /**
     * A file that has to be downloaded.
     *
     * @param key what its link is kept under
     * @param list the number of the supplier's list whose link it is; 0 for a link that serves one import
     * @param scheduled whether the list's schedule asked for it, and not a person
     * @param unchanged whether the link gave what it had given last time, so that there was nothing to do
     * @param login null in a job of an earlier version
     * @param found null until the origin has been asked, and for a web link
     */
    public record Fetch(
            String key,
            int list,
            boolean scheduled,
            boolean unchanged,
            @Nullable ServerLogin login,
            @Nullable Found found) {
        public Fetch(String key, int list, boolean scheduled, ServerLogin login) {
            this(key, list, scheduled, false, login, null);
        }

        public Fetch asUnchanged() {
            return new Fetch(key, list, scheduled, true, login, found);
        }

        /** In place of whatever an earlier run of the job has found. */
        public Fetch with(@Nullable Found what) {
            return new Fetch(key, list, scheduled, false, login, what);
        }

        /** Null unless the file is an attachment, which a look into the mailbox has downloaded already. */
        public @Nullable ReceivedMail mail() {
            return found == null ? null : found.mail();
        }

        /** What to say in place of "the same list as last time"; null if that is all there is to say. */
        public @Nullable Message remark() {
            return found == null ? null : found.remark();
        }
    }

    /** What a file server or a mailbox had: the file, the message that it came in, and a remark if there is no file. */
    public record Found(
            @Nullable RemoteFile file,
            @Nullable ReceivedMail mail,
            @Nullable Message remark) {
        public static Found of(RemoteFile file) {
            return new Found(file, null, null);
        }

        public static Found nothing(Message remark) {
            return new Found(null, null, remark);
        }
    }

    /**
     * What the user has said about a supplier's file. Null leaves it to what Lote remembers.
     */
    public record Answers(@Nullable Boolean partial) {
        public static final Answers NONE = new Answers(null);

        public Answers over(Answers earlier) {
            return partial != null ? this : earlier;
        }
    }

    public static ListSource ofPrices(boolean refusesSuppliers) {
        return new ListSource(null, refusesSuppliers, null, false, Answers.NONE, null);
    }

    public static ListSource of(SupplierRef supplier, boolean publishes, Answers answers) {
        return new ListSource(supplier, false, null, publishes, answers, null);
    }

    public boolean isPartial() {
        return plan != null && plan.partial();
    }

    public boolean isUnchanged() {
        return fetch != null && fetch.unchanged();
    }

    /** Null unless its file came from a mailbox. */
    public @Nullable ReceivedMail mail() {
        return fetch == null ? null : fetch.mail();
    }

    /** For an import that takes up a file which is already here, with the user at hand. */
    public ListSource alreadyHere() {
        return new ListSource(supplier, refusesSuppliers, null, false, answers, plan);
    }

    public ListSource with(Fetch other) {
        return new ListSource(supplier, refusesSuppliers, other, publishes, answers, plan);
    }

    public ListSource with(Answers other) {
        return new ListSource(supplier, refusesSuppliers, fetch, publishes, other, plan);
    }

    public ListSource with(ListPlan settled) {
        return new ListSource(supplier, refusesSuppliers, fetch, publishes, answers, settled);
    }
}
