package app.lote.sheet.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.SheetLimit;
import app.lote.support.AttachedFile;
import app.lote.support.AttachedKind;
import app.lote.support.Failure;
import app.lote.support.Reason;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.util.SharedFileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The one list that is attached to an e-mail which was saved as a file.
 *
 * @param index the attachment's place among the message's files
 * @param zipped the sheet's name within the attachment, if that is a ZIP file; or null
 */
public record SavedMessage(Path file, int index, @Nullable String zipped, boolean gzipped, long size) {
    private static final int HEAD_BYTES = 1 << 17;
    private static final int MOST_SAVED = 20;
    private static final int LONGEST_NAME = 60;
    private static final Pattern HEADER = Pattern.compile("(?s)(?:From |[\\w-]{1,78}:).*");
    private static final Pattern SENDER = Pattern.compile("(?im)^From:");
    private static final Pattern OF_MAIL = Pattern.compile("(?im)^(MIME-Version|Content-Type|Message-ID|Received):");

    /** Null if the file is no e-mail. */
    static @Nullable SavedMessage in(Path file) throws IOException {
        if (!isMessage(file)) {
            return null;
        }
        try (SharedFileInputStream in = new SharedFileInputStream(file.toFile())) {
            List<AttachedFile> files = AttachedFile.in(parse(in));
            List<AttachedFile> lists = AttachedKind.listsAmong(files, AttachedFile::kind);
            if (lists.size() != 1) {
                String names = lists.stream().limit(5).map(AttachedFile::name).collect(Collectors.joining(", "));
                throw Failure.of(
                        Reason.BAD_FILE,
                        lists.isEmpty() ? "origin.eml.none" : "origin.eml.several",
                        lists.size(),
                        names);
            }
            AttachedFile list = lists.get(0);
            String start = new String(list.part().getInputStream().readNBytes(8), ISO_8859_1);
            String zipped = PackedSheet.isZip(start) ? PackedSheet.onlySheetAmong(entriesOf(list)) : null;
            return new SavedMessage(file, files.indexOf(list), zipped, start.startsWith(PackedSheet.GZIP), list.size());
        } catch (MessagingException e) {
            throw ReadFailures.damaged(e);
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /**
     * Saves each list of a message that has several under its own name, in a temporary folder that lasts until Lote ends.
     * Any other file is returned as it is.
     */
    public static List<Path> split(Path file) throws IOException {
        if (!isMessage(file)) {
            return List.of(file);
        }
        try (SharedFileInputStream in = new SharedFileInputStream(file.toFile())) {
            List<AttachedFile> lists = AttachedKind.listsAmong(AttachedFile.in(parse(in)), AttachedFile::kind);
            if (lists.size() < 2 || lists.size() > MOST_SAVED) {
                return List.of(file);
            }
            List<Path> saved = new ArrayList<>();
            for (AttachedFile list : lists) {
                saved.add(savedAlone(list));
            }
            return saved;
        } catch (MessagingException e) {
            throw ReadFailures.damaged(e);
        }
    }

    /** Its sender chose the name, so only the letters that are harmless in a path stay. */
    private static Path savedAlone(AttachedFile list) throws IOException, MessagingException {
        String name = list.name().replaceAll("[^\\p{L}\\p{N} ._()-]|^\\.|^$", "_");
        Path folder = Files.createTempDirectory("lote-");
        Path file = folder.resolve(name.substring(Math.max(0, name.length() - LONGEST_NAME)));
        folder.toFile().deleteOnExit();
        file.toFile().deleteOnExit();
        try (InputStream bytes = list.part().getInputStream()) {
            Files.copy(bytes, file);
        }
        return file;
    }

    InputStream open() throws IOException {
        return CloseOnFailure.handOver(new SharedFileInputStream(file.toFile()), whole -> {
            try {
                return new ProxyInputStream(
                        unpacked(AttachedFile.in(parse(whole)).get(index).part().getInputStream())) {
                    @Override
                    public void close() throws IOException {
                        try (whole) {
                            super.close();
                        }
                    }
                };
            } catch (MessagingException e) {
                throw ReadFailures.damaged(e);
            }
        });
    }

    private InputStream unpacked(InputStream attachment) throws IOException {
        if (zipped == null) {
            return gzipped ? new GZIPInputStream(attachment) : attachment;
        }
        ZipInputStream zip = new ZipInputStream(attachment, ISO_8859_1);
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            if (entry.getName().equals(zipped)) {
                return zip;
            }
        }
        throw ReadFailures.damaged(null);
    }

    /** A stream has to unpack each entry to get to the next, so the limit holds here too. */
    private static List<String> entriesOf(AttachedFile attachment) throws IOException, MessagingException {
        List<String> names = new ArrayList<>();
        long unpacked = 0;
        try (ZipInputStream zip = new ZipInputStream(attachment.part().getInputStream(), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                names.add(entry.getName());
                SheetLimit.DEFINITIONS.check(names.size());
                if (PackedSheet.isDocumentPart(entry.getName())) {
                    break;
                }
                for (long part = zip.skip(HEAD_BYTES); part > 0; part = zip.skip(HEAD_BYTES)) {
                    unpacked += part;
                    UnpackLimit.check(unpacked, Math.max(1, attachment.size()));
                }
            }
        }
        return names;
    }

    /** It starts with headers, among them a sender and one that only mail has. */
    private static boolean isMessage(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String first = new String(in.readNBytes(80), ISO_8859_1);
            if (!HEADER.matcher(first).matches()) {
                return false;
            }
            String head = (first + new String(in.readNBytes(HEAD_BYTES), ISO_8859_1)).split("\r?\n\r?\n", 2)[0];
            return SENDER.matcher(head).find() && OF_MAIL.matcher(head).find();
        }
    }

    private static MimeMessage parse(SharedFileInputStream in) throws MessagingException {
        return new MimeMessage(Session.getInstance(new Properties()), in);
    }
}
