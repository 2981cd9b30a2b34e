package app.lote.sheet.format.xml;

import static java.util.Objects.requireNonNullElse;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.MeteredStream;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.text.Encodings;
import app.lote.sheet.format.text.TextDecoder;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.BiConsumer;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over XML that never reads a DTD or an entity, and so opens no other file or address. Names are local ones,
 * since writers differ in their namespaces.
 */
public final class XmlCursor implements Closeable {
    private static final int DEEPEST = 200;
    private static final int DECLARATION_BYTES = 1024;

    private final MeteredStream bytes;
    private final long size;
    private final boolean ownFile;
    private final XMLStreamReader xml;
    private int depth;

    private XmlCursor(MeteredStream bytes, Reader text, long size, boolean ownFile) {
        this.bytes = bytes;
        this.size = size;
        this.ownFile = ownFile;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        // With no DTD these count only the likes of &amp;, of which a large sheet has millions.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        try {
            // Given bytes, the parser would print its decoding errors to standard error.
            xml = factory.createXMLStreamReader(text);
        } catch (XMLStreamException e) {
            throw translated(e);
        }
    }

    /** Over one part of a workbook. */
    public static XmlCursor ofPart(InputStream in, long size, ReadHeartbeat heartbeat) throws IOException {
        MeteredStream bytes = new MeteredStream(in, heartbeat, XmlCursor::tooLong);
        return new XmlCursor(
                bytes, XmlStreamReader.builder().setInputStream(bytes).get(), size, false);
    }

    /** Over a file of XML, in the encoding that it declares. */
    public static XmlCursor open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        byte[] start = file.start(DECLARATION_BYTES);
        int blanks = 0;
        while (blanks < start.length && Character.isWhitespace(start[blanks])) {
            blanks++;
        }
        Charset charset;
        try (XmlStreamReader declaration = XmlStreamReader.builder()
                .setByteArray(Arrays.copyOfRange(start, blanks, start.length))
                .get()) {
            charset = Encodings.asWritten(Charset.forName(declaration.getEncoding()));
        }
        return CloseOnFailure.handOver(new MeteredStream(file.open(), heartbeat, XmlCursor::tooLong), bytes -> {
            BufferedReader text = TextDecoder.decode(bytes, charset);
            // Scripts often print a blank line before the declaration, where XML allows none.
            int first;
            do {
                text.mark(1);
                first = text.read();
            } while (first == '\ufeff' || Character.isWhitespace(first));
            text.reset();
            return new XmlCursor(bytes, text, file.size(), true);
        });
    }

    /** Of the current element; the root's is 1. */
    public int depth() {
        return depth;
    }

    /** Moves to the next element, however deep, inside the open one at that depth. False once that has ended. */
    public boolean nextInside(int parent) {
        return nextInside(parent, null);
    }

    /** The same, adding the text on the way to {@code text}. */
    public boolean nextInside(int parent, @Nullable StringBuilder text) {
        while (depth >= parent) {
            int event = step();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (text != null && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                requireShort(text.length());
            }
        }
        return false;
    }

    /** Moves to the end of the current element, adding all the text in it to {@code text}. */
    public void pass(@Nullable StringBuilder text) {
        int element = depth;
        boolean inside = true;
        while (inside) {
            inside = nextInside(element, text);
        }
    }

    public String name() {
        return xml.getLocalName();
    }

    /** Empty if there is none. */
    public String prefix() {
        return requireNonNullElse(xml.getPrefix(), "");
    }

    /** Moves to the end of the current element, and gives all the text in it. */
    public String text() {
        StringBuilder text = new StringBuilder();
        pass(text);
        return text.toString();
    }

    /** Gives each name and value, except those that only describe the XML, such as {@code xsi:nil}. */
    public void forEachAttribute(BiConsumer<String, String> use) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (!XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(xml.getAttributeNamespace(i))) {
                use.accept(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
            }
        }
    }

    /** Empty if there is none. Of two with that name, the later: LibreOffice's own refines the standard's. */
    public String attribute(String name) {
        for (int i = xml.getAttributeCount() - 1; i >= 0; i--) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    public boolean flag(String name) {
        String value = attribute(name);
        return value.equals("1") || value.equals("true");
    }

    public int count(String name, int absent) {
        String value = attribute(name);
        return value.isEmpty() ? absent : count(value);
    }

    public static int count(String digits) {
        try {
            int count = Integer.parseInt(digits.strip());
            if (count < 0) {
                throw ReadFailures.damaged(null);
            }
            return count;
        } catch (NumberFormatException e) {
            throw ReadFailures.damaged(e);
        }
    }

    /** Reads the rest, because a checksum or a missing end shows only there. A part's checksum needs no parsing. */
    public void verify() throws IOException {
        while (ownFile && depth >= 0) {
            step();
        }
        byte[] buffer = new byte[1 << 16];
        boolean ended = depth < 0;
        while (!ended) {
            bytes.startStep();
            ended = bytes.read(buffer) < 0;
        }
    }

    public double fractionRead() {
        return (double) bytes.count() / size;
    }

    public static void requireShort(long length) {
        if (length > SheetLimit.ROW_LENGTH.most()) {
            throw tooLong();
        }
    }

    private static Failure tooLong() {
        return Failure.of(Reason.TOO_LARGE, "sheet.limit.text-length", SheetLimit.CELL_LENGTH.most());
    }

    private int step() {
        bytes.startStep();
        try {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
            } else if (event == XMLStreamConstants.END_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
                depth--;
            } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new XMLStreamException("An entity that is not read", xml.getLocation());
            }
            return event;
        } catch (XMLStreamException e) {
            throw translated(e);
        }
    }

    private RuntimeException translated(XMLStreamException e) {
        if (e.getNestedException() instanceof IOException cause) {
            return ReadFailures.translate(cause);
        }
        int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
        return ownFile
                ? new Failure(Reason.BAD_FILE, Message.of("format.xml.broken", line), e)
                : ReadFailures.damaged(e);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
