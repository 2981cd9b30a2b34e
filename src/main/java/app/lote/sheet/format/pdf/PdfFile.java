package app.lote.sheet.format.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.model.sheet.PagePicture;
import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.SheetFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jspecify.annotations.Nullable;

/** An open PDF. PDFBox mends what it can in silence, so the signs of lost pages and lost text are looked for here. */
final class PdfFile implements Closeable {
    /** A whole file says within so many bytes of its end that it is over. */
    private static final int END_BYTES = 2048;

    private static final int HALF_TURN = 180;

    /** Held here, since a logger that nobody holds forgets its level. PDFBox warns of each oddity in a font. */
    private static final List<Logger> LIBRARY_LOGS =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    static {
        LIBRARY_LOGS.forEach(log -> log.setLevel(Level.OFF));
        FontMappers.set(new BundledFont());
    }

    private final PDDocument document;

    private PdfFile(PDDocument document) {
        this.document = document;
    }

    static PdfFile open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        SheetLimit.PDF_BYTES.check(file.size());
        return file.openAsFile(
                heartbeat, path -> CloseOnFailure.handOver(new RandomAccessReadBufferedFile(path), PdfFile::load));
    }

    private static PdfFile load(RandomAccessRead bytes) throws IOException {
        SheetLimit.PDF_BYTES.check(bytes.length());
        byte[] end = new byte[(int) Math.min(END_BYTES, bytes.length())];
        bytes.seek(bytes.length() - end.length);
        bytes.readFully(end);
        if (!new String(end, ISO_8859_1).contains("%%EOF")) {
            throw damaged(null);
        }
        bytes.seek(0);
        return new PdfFile(parsing(() -> Loader.loadPDF(bytes)));
    }

    /** Every page, with its text. */
    List<Page> read(ReadHeartbeat heartbeat) {
        int count = parsing(document::getNumberOfPages);
        SheetLimit.PDF_PAGES.check(count);
        List<Page> pages = new ArrayList<>();
        long runs = 0;
        while (pages.size() < count) {
            Page page = parsing(() -> PageText.read(verified(document.getPage(pages.size())), pages.size() + 1));
            runs += page.lines().stream().mapToInt(line -> line.runs().size()).sum();
            SheetLimit.PDF_TEXTS.check(runs);
            pages.add(page);
            heartbeat.beat();
        }
        if (runs == 0) {
            throw count == 0 ? damaged(null) : Failure.of(Reason.BAD_FILE, "format.pdf.no-text");
        }
        return pages;
    }

    /** Draws a page upright, so many pixels wide unless it is very tall. */
    PagePicture draw(int number, PdfSheet sheet, int pixels) {
        return parsing(() -> {
            PDPage page = document.getPage(number - 1);
            page.setRotation(sheet.rotationOf(number));
            PDRectangle box = page.getCropBox();
            boolean turned = page.getRotation() % HALF_TURN != 0;
            float across = turned ? box.getHeight() : box.getWidth();
            float scale = pixels / Math.max(across, (turned ? box.getWidth() : box.getHeight()) / 2);
            PDFRenderer renderer = new PDFRenderer(document);
            renderer.setSubsamplingAllowed(true);
            BufferedImage image = renderer.renderImage(number - 1, scale);
            int width = image.getWidth();
            int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
            return new PagePicture(
                    number,
                    sheet.pages(),
                    width,
                    IntBuffer.wrap(argb),
                    scale,
                    sheet.areasOn(number),
                    sheet.unreadPages());
        });
    }

    /** Unpacks what the page draws, for its checksum and its size. */
    private static PDPage verified(PDPage page) throws IOException {
        if (page.getCOSObject().getItem(COSName.CONTENTS) instanceof COSObject link && link.getObject() == null) {
            throw damaged(null);
        }
        for (Iterator<PDStream> streams = page.getContentStreams(); streams.hasNext(); ) {
            PDStream stream = streams.next();
            if (stream != null && stream.getFilters().equals(List.of(COSName.FLATE_DECODE)) && stream.getLength() > 0) {
                try (InputStream in =
                        new InflaterInputStream(stream.getCOSObject().createRawInputStream())) {
                    SheetLimit.PDF_PAGE_BYTES.check(IOUtils.skip(in, SheetLimit.PDF_PAGE_BYTES.most() + 1L));
                }
            }
        }
        return page;
    }

    /** PDFBox reports a file's faults with exceptions of every kind. */
    private static <T> T parsing(IOSupplier<T> step) {
        try {
            return step.get();
        } catch (Failure e) {
            throw e;
        } catch (InvalidPasswordException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("format.pdf.password"), e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw damaged(e);
        }
    }

    private static Failure damaged(@Nullable Throwable cause) {
        return new Failure(Reason.BAD_FILE, Message.of("format.pdf.damaged"), cause);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
