package app.lote.support;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePart;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A file in an e-mail, whether that lies in a mailbox or was saved to the disk. */
public record AttachedFile(String name, AttachedKind kind, MimePart part) {
    private static final int DEEPEST = 12;

    /** In the message's order, with those of the messages that it encloses. From a server, it fetches no contents. */
    public static List<AttachedFile> in(MimePart message) throws MessagingException, IOException {
        List<AttachedFile> files = new ArrayList<>();
        collect(message, 0, files);
        return files;
    }

    /** A header's text, with its encoded words decoded. */
    public static String readable(String header) {
        try {
            return RawNames.readable(MimeUtility.decodeText(header));
        } catch (UnsupportedEncodingException e) {
            return RawNames.readable(header);
        }
    }

    /** About how many bytes it decodes to. */
    public long size() throws MessagingException {
        long encoded = Integer.toUnsignedLong(part.getSize());
        return "base64".equalsIgnoreCase(part.getEncoding()) ? encoded * 57 / 78 : encoded;
    }

    private static void collect(MimePart part, int depth, List<AttachedFile> files)
            throws MessagingException, IOException {
        String type = String.valueOf(part.getContentType())
                .replaceFirst("(?s);.*", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (depth > DEEPEST) {
            throw new MessagingException("The message's parts are nested too deeply");
        } else if (type.startsWith("multipart/") && part.getContent() instanceof Multipart parts) {
            if (parts instanceof MimeMultipart read && !read.isComplete()) {
                throw new MessagingException("The message is cut off");
            }
            for (int index = 0; index < parts.getCount(); index++) {
                collect((MimePart) parts.getBodyPart(index), depth + 1, files);
            }
        } else if (type.equals("message/rfc822") && part.getContent() instanceof MimePart enclosed) {
            collect(enclosed, depth + 1, files);
        } else {
            add(part, type, files);
        }
    }

    private static void add(MimePart part, String type, List<AttachedFile> files) throws MessagingException {
        String stated = part.getFileName();
        boolean attached = Part.ATTACHMENT.equalsIgnoreCase(part.getDisposition());
        boolean ownText = stated == null && !attached && type.matches("text/(plain|[\\w-]*html|enriched)|message/.*");
        String name = readable(stated != null ? stated : type);
        AttachedKind kind =
                ownText ? AttachedKind.CLUTTER : AttachedKind.of(name, type, !attached || part.getContentID() != null);
        if (kind != AttachedKind.CLUTTER) {
            files.add(new AttachedFile(name, kind, part));
        }
    }
}
