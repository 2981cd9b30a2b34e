package app.lote.remote.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.jspecify.annotations.Nullable;

/**
 * The address of a list on a file server. It may hold a password, so no message or exception made here quotes it.
 *
 * @param user empty for an anonymous login
 * @param password empty if the link has none
 * @param folder empty for the one that the login starts in; it does not start with a slash if it lies within that one
 * @param pattern the file's name, in which * and ? stand for any characters and for one
 */
public record ServerLink(
        Protocol protocol, String user, String password, String host, int port, String folder, String pattern) {
    private static final Pattern SCHEME = Pattern.compile("(?i)(sftp|ftp(?:e?s)?)://");
    private static final Pattern LINK = Pattern.compile(
            SCHEME + "(?:([^:/]*)(?::([^/]*))?@)?([\\w.-]+|\\[[\\p{XDigit}:]+])(?::([1-9]\\d{0,4}))?(/.*)?");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final int LONGEST = 2_000;
    private static final int LAST_PORT = 65_535;

    public enum Protocol implements Keyed {
        SFTP,
        /** FTP that must have TLS. */
        FTPS,
        FTP
    }

    public static boolean isOne(String text) {
        return SCHEME.matcher(text.strip()).lookingAt();
    }

    /** Spaces and accents may stand as they are, or be escaped as in a web address. */
    public static ServerLink of(String pasted) {
        Matcher link = LINK.matcher(pasted.strip());
        if (pasted.length() > LONGEST
                || !link.matches()
                || decoded(pasted.strip()).chars().anyMatch(Character::isISOControl)) {
            throw invalid();
        }
        Protocol protocol =
                Protocol.valueOf(link.group(1).toUpperCase(Locale.ROOT).replace("ES", "S"));
        int port = link.group(5) != null ? Integer.parseInt(link.group(5)) : protocol == Protocol.SFTP ? 22 : 21;
        String path = requireNonNullElse(link.group(6), "/~/");
        String user = decoded(link.group(2));
        if (port > LAST_PORT || mayEndInPassword(link, path)) {
            throw invalid();
        }
        if (protocol == Protocol.SFTP && user.isEmpty()) {
            throw Failure.of(Reason.INVALID, "origin.server.needs-user");
        }
        path = decoded(path.startsWith("/~/") ? path.substring(3) : path);
        int name = path.lastIndexOf('/') + 1;
        if (path.substring(0, name).contains("*")) {
            throw Failure.of(Reason.INVALID, "origin.server.wild-folder");
        }
        return new ServerLink(
                protocol,
                user,
                decoded(link.group(3)),
                link.group(4).toLowerCase(Locale.ROOT),
                port,
                path.substring(0, name),
                name == path.length() ? "*" : path.substring(name));
    }

    /** The link as it is kept: {@link #of} reads it back. */
    public String written() {
        String login = user.isEmpty() ? "" : escaped(user) + (password.isEmpty() ? "" : ":" + escaped(password)) + "@";
        return protocol.key() + "://" + login + host + ":" + port + (folder.startsWith("/") ? "" : "/~/")
                + escaped(folder + pattern).replace("%2F", "/");
    }

    public ServerLink withPassword(String other) {
        return new ServerLink(protocol, user, other, host, port, folder, pattern);
    }

    /** What its host key or certificate is kept under. */
    public String server() {
        return host + ":" + port;
    }

    public boolean isAnonymous() {
        return protocol != Protocol.SFTP && user.matches("(?i)|anonymous|ftp");
    }

    public boolean hasWildcard() {
        return pattern.contains("*") || pattern.contains("?");
    }

    /** Whatever the case of its letters. */
    public boolean names(String file) {
        return FilenameUtils.wildcardMatch(
                file, Normalizer.normalize(pattern, Normalizer.Form.NFC), IOCase.INSENSITIVE);
    }

    @Override
    public String toString() {
        return host;
    }

    /** Such a link is likely to have a slash in its password, whose end would then be shown as a file's name. */
    private static boolean mayEndInPassword(Matcher link, String path) {
        return path.contains("@") && (link.group(3) != null || (link.group(2) == null && link.group(5) != null));
    }

    private static String decoded(@Nullable String text) {
        return text == null
                ? ""
                : ESCAPES.matcher(text)
                        .replaceAll(escapes -> Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), UTF_8)));
    }

    private static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static Failure invalid() {
        return Failure.of(Reason.INVALID, "origin.server.invalid");
    }
}
