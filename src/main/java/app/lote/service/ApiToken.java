package app.lote.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.store.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;

/** The HTTP API's token, in a file that only this user can read and that backups leave out. */
public final class ApiToken {
    /** Names another token. */
    public static final String VARIABLE = "LOTE_API_TOKEN";

    private static final int RANDOM_BYTES = 32;

    private final Path file;

    public ApiToken(Path file) {
        this.file = file;
    }

    /** The token that {@link #VARIABLE} gives, which counts in place of the file's. */
    public static Optional<String> givenIn(Map<String, String> environment) {
        return Optional.of(environment.getOrDefault(VARIABLE, "").strip()).filter(token -> !token.isEmpty());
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
            throw Disk.cannotRead(file, e);
        }
    }

    private String generate() {
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        String token = Base64.getUrlEncoder().withoutPadding().encodeToString(random);
        Disk.savePrivate(file, out -> out.write((token + "\n").getBytes(UTF_8)));
        return token;
    }
}
