package app.lote.remote.secret;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import app.lote.support.BusyFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A data folder's list of its keychain entries, which holds no secret. Account names carry the folder's random id, so
 * two folders share none and a folder can be moved. It also shows that a secret was saved while the keychain is locked.
 */
final class KeychainIndex {
    /** Stands for the account of a secret that was kept only in memory. */
    static final String IN_MEMORY = "(in memory)";

    private static final Logger LOG = Logger.getLogger(KeychainIndex.class.getName());
    private static final String FILE_NAME = "keychain.json";
    private static final String REMOVED = "(removed)";

    private final Path folder;
    private final boolean holdsFormat1;
    private @Nullable Contents contents;

    /**
     * The stored form.
     *
     * @param folder where the folder was when this was written
     * @param fromFormat1 whether 0.1.0 used the folder, which named each entry by its key alone
     * @param accounts by key
     */
    private record Contents(String id, String folder, boolean fromFormat1, Map<String, String> accounts) {
        Contents {
            requireNonNull(id);
            requireNonNull(folder);
            accounts = Map.copyOf(accounts);
        }
    }

    KeychainIndex(Path folder, boolean holdsFormat1) {
        this.folder = folder;
        this.holdsFormat1 = holdsFormat1;
        try {
            // Loaded now: the original of a copied folder, or the database of 0.1.0, may be deleted before a secret is
            // needed.
            contents();
        } catch (Failure e) {
            LOG.log(Level.FINE, "The list of keychain entries is tried again when it is needed", e);
        }
    }

    /** The account that holds the secret, which may be another folder's. In a folder of 0.1.0 it may not exist. */
    synchronized Optional<String> accountOf(String key) {
        String account = contents().accounts().getOrDefault(key, contents().fromFormat1() ? key : REMOVED);
        return account.equals(REMOVED) ? Optional.empty() : Optional.of(account);
    }

    synchronized String ownAccountOf(String key) {
        return key + " (" + contents().id() + ")";
    }

    synchronized void put(String key, String account) {
        Contents old = contents();
        Map<String, String> accounts = new TreeMap<>(old.accounts());
        accounts.put(key, account);
        contents = written(new Contents(old.id(), place(), old.fromFormat1(), accounts));
    }

    void remove(String key) {
        put(key, REMOVED);
    }

    private synchronized Contents contents() {
        if (contents == null) {
            contents = load();
        }
        return contents;
    }

    private Contents load() {
        Contents stored = read(folder);
        if (stored == null) {
            Contents fresh = new Contents(newId(), place(), holdsFormat1, Map.of());
            return holdsFormat1 ? written(fresh) : fresh;
        }
        if (stored.folder().equals(place())) {
            return stored;
        }
        return written(
                new Contents(isCopy(stored) ? newId() : stored.id(), place(), stored.fromFormat1(), stored.accounts()));
    }

    /** A copy's original is still at the recorded path, with the same id. After a move it is not. */
    private static boolean isCopy(Contents stored) {
        try {
            Contents original = read(Path.of(stored.folder()));
            return original != null && original.id().equals(stored.id());
        } catch (RuntimeException unreadable) {
            return true;
        }
    }

    private static @Nullable Contents read(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        try {
            return Files.exists(file)
                    ? requireNonNull(new Gson().fromJson(Files.readString(file), Contents.class))
                    : null;
        } catch (IOException | RuntimeException e) {
            throw unusable(file, e);
        }
    }

    private Contents written(Contents changed) {
        Path file = folder.resolve(FILE_NAME);
        Path part = folder.resolve(FILE_NAME + ".part");
        try {
            Files.writeString(part, new Gson().toJson(changed), CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            BusyFiles.rename(part, file);
        } catch (IOException e) {
            throw unusable(file, e);
        }
        return changed;
    }

    /** With links resolved, or a folder that is opened through one would seem a copy of itself. */
    private String place() {
        try {
            return folder.toRealPath().toString();
        } catch (IOException notMadeYet) {
            return folder.toString();
        }
    }

    private static String newId() {
        // This runs at every start, which a secure generator would slow. The id needs only to be unique.
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    private static Failure unusable(Path file, Exception cause) {
        return new Failure(Reason.STORAGE, Message.of("price.secret.index", file), cause);
    }
}
