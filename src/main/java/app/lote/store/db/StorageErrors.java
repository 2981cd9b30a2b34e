package app.lote.store.db;

import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.JsonParseException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Set;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** Tells a damaged database from one that only cannot be used for now. */
public final class StorageErrors {
    private static final Set<Integer> PASSING = Set.of(
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.OBJECT_CLOSED,
            ErrorCode.OUT_OF_MEMORY,
            ErrorCode.LOCK_TIMEOUT_1,
            ErrorCode.DATABASE_IS_READ_ONLY);
    private static final Set<Integer> UNREADABLE = Set.of(
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.FILE_VERSION_ERROR_1,
            ErrorCode.FILE_ENCRYPTION_ERROR_1,
            ErrorCode.GENERAL_ERROR_1,
            ErrorCode.IO_EXCEPTION_1,
            ErrorCode.ROW_NOT_FOUND_IN_PRIMARY_INDEX,
            // H2 keeps its schema in the same file.
            ErrorCode.COLUMN_NOT_FOUND_1,
            ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1,
            ErrorCode.TABLE_OR_VIEW_NOT_FOUND_WITH_CANDIDATES_2,
            ErrorCode.TABLE_OR_VIEW_NOT_FOUND_DATABASE_EMPTY_1);

    private StorageErrors() {}

    static Failure translate(Throwable error, Path file, DataFolder folder) {
        int code = 0;
        boolean refusedByDisk = false;
        boolean contradictory = false;
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            code = cause instanceof SQLException sql ? moreTelling(code, sql.getErrorCode()) : code;
            refusedByDisk |= cause instanceof OutOfMemoryError
                    || (cause instanceof IOException && !(cause instanceof EOFException));
            contradictory |= cause instanceof DamagedDataException || cause instanceof JsonParseException;
            if (cause instanceof MVStoreException store) {
                refusedByDisk |= store.getErrorCode() == DataUtils.ERROR_CLOSED;
                code = code == 0 ? ErrorCode.FILE_CORRUPTED_1 : code;
            }
        }
        if (code == ErrorCode.DATABASE_ALREADY_OPEN_1) {
            return new Failure(Reason.STORAGE, Message.of("core.database.locked", file), error);
        }
        if (contradictory || (!refusedByDisk && UNREADABLE.contains(code))) {
            return damaged(folder, "core.database.unreadable", error);
        }
        return refusedByDisk || PASSING.contains(code)
                ? Disk.cannotWrite(file, error)
                : new Failure(Reason.INTERNAL, Message.of("core.unexpected", folder.logs()), error);
    }

    /** The outer code, unless that is the timeout that H2 reports around a row which an index names in vain. */
    private static int moreTelling(int outer, int inner) {
        return outer == 0 || inner == ErrorCode.ROW_NOT_FOUND_IN_PRIMARY_INDEX ? inner : outer;
    }

    /** Says what is wrong, by its message code, and offers the newest automatic backup. */
    public static Failure damaged(DataFolder folder, String finding, @Nullable Throwable cause) {
        Message what = Message.of(finding, folder.root());
        Message message = AutomaticBackup.newestIn(folder)
                .map(backup -> Message.of("core.database.offer-backup", what, backup.madeAt(), backup.file()))
                .orElseGet(() -> Message.of("core.database.no-backup", what));
        return new Failure(Reason.DAMAGED, message, cause);
    }
}
