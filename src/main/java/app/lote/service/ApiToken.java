package app.lote.service;

import static java.util.Objects.requireNonNull;

import app.lote.store.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.Base64;

/** The HTTP API's token, in a file that only this user can read and that backups leave out. */
public final class ApiToken {
    /** Names another token. */
    public static final String VARIABLE = "LOTE_API_TOKEN";

    private static final int RANDOM_BYTES = 32;

    private final Path file;

    ApiToken(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    /** Makes one the first time. */
    public String get() {
        try {
            String token = Files.exists(file) ? Files.readString(file).strip() : "";
            return token.isEmpty() ? generate() : token;
        } catch (IOException e) {
            throw Disk.cannotWrite(file, e);
        }
    }

    private String generate() throws IOException {
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        String token = Base64.getUrlEncoder().withoutPadding().encodeToString(random);
        // A temporary file is private to its owner from its first moment.
        Path draft = Files.createTempFile(requireNonNull(file.getParent()), "token", ".part");
        Files.writeString(draft, token + "\n", StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        return token;
    }
}
