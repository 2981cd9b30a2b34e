package app.lote.testing.origin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.UUID;

/** An e-mail as it lies in a mailbox, written out by hand so that it can be as odd as real ones are. */
public final class Letter {
    private final String boundary = UUID.randomUUID().toString();
    private final StringBuilder head = new StringBuilder();
    private final StringBuilder parts = new StringBuilder();

    /** Its sender is not vouched for. */
    public Letter(String from, String subject, Instant sent) {
        head.append("From: %s\nSubject: %s\nDate: %s\nMessage-ID: <%s@mail.test>\nMIME-Version: 1.0\n"
                .formatted(
                        from,
                        subject,
                        DateTimeFormatter.RFC_1123_DATE_TIME.format(sent.atZone(ZoneOffset.UTC)),
                        boundary));
        head.append("Content-Type: multipart/mixed; boundary=\"" + boundary + "\"\n");
        part("Content-Type: text/plain", "Segue a tabela.".getBytes(UTF_8));
    }

    public static Letter vouched(String from, String subject, Instant sent) {
        String domain = from.substring(from.indexOf('@') + 1);
        return new Letter(from, subject, sent)
                .under("Authentication-Results: " + MailServer.VOUCHER + ";\n dkim=pass header.d=" + domain);
    }

    /** Adds a header above the others, as a server does. */
    public Letter under(String header) {
        head.insert(0, header + "\n");
        return this;
    }

    public Letter attach(String name, String text) {
        return attach(name, text.getBytes(UTF_8));
    }

    public Letter attach(String name, byte[] bytes) {
        return part(
                "Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=\"" + name + "\"",
                bytes);
    }

    /** Its Base64 ends within a byte. */
    public Letter attachDamaged(String name) {
        parts.append("--%s\nContent-Type: text/csv; name=%s\nContent-Transfer-Encoding: base64\n\nQUJDR\n"
                .formatted(boundary, name));
        return this;
    }

    /** With a logo, an invitation and a signature. */
    public Letter cluttered() {
        return part("Content-Type: image/png; name=logo.png\nContent-ID: <logo>", new byte[40])
                .part("Content-Type: text/calendar", "BEGIN:VCALENDAR".getBytes(UTF_8))
                .attach("smime.p7s", new byte[40]);
    }

    public byte[] bytes() {
        return (head + "\n" + parts + "--" + boundary + "--\n")
                .replace("\n", "\r\n")
                .getBytes(UTF_8);
    }

    private Letter part(String headers, byte[] bytes) {
        String encoded = Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes);
        parts.append("--%s\n%s\nContent-Transfer-Encoding: base64\n\n%s\n".formatted(boundary, headers, encoded));
        return this;
    }
}
