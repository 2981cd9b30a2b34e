package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a credential that was typed into a source, from where it would reach the database and its backups. */
final class CredentialFinder {
    private static final Pattern PARAMETER = Pattern.compile("[?&;]([^=&;?]+)=([^&;]*)");
    private static final Pattern JSON_MEMBER = Pattern.compile("\"([\\w.-]+)\"\\s*:\\s*(\"[^\"]*\"|[0-9]+)");
    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i).*(token|secret|password|passwd)|(.* )?((api|app|access|auth|consumer|private)?(?<!sort |order |cache )key"
                    + "|auth|authorization|authentication|bearer|jwt|pass|pwd|senha|chave|cookie|signature|credentials?)");
    private static final Pattern SCHEME = Pattern.compile("(?i) *(bearer|basic|token) +\\S+ *");

    private CredentialFinder() {}

    static void refuseLiteral(PriceSource source) {
        refuseAmong(PARAMETER.matcher(source.url()));
        refuseAmong(JSON_MEMBER.matcher(requireNonNullElse(source.request().body(), "")));
        for (String line : source.request().headers()) {
            String[] header = line.split(":", 2);
            refuse(header[0].strip(), header[1]);
        }
    }

    private static void refuseAmong(Matcher pairs) {
        while (pairs.find()) {
            refuse(pairs.group(1), pairs.group(2));
        }
    }

    private static void refuse(String name, String value) {
        boolean literal = !value.isBlank() && !value.contains(PriceSource.SECRET) && !value.contains("{sku");
        String words = WORD_BREAK.matcher(name).replaceAll(" ").strip();
        if (literal
                && (CREDENTIAL.matcher(words).matches() || SCHEME.matcher(value).matches())) {
            throw Failure.of(Reason.INVALID, "price.invalid.literal-credential", name);
        }
    }
}
