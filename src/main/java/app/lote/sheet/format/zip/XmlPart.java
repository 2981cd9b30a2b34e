package app.lote.sheet.format.zip;

import app.lote.sheet.format.Damage;
import app.lote.sheet.format.MeteredStream;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** A cursor over one XML file of a workbook. Names are local ones, since writers differ in their namespaces. */
public final class XmlPart implements Closeable {
    private static final int DEEPEST = 200;

    private final MeteredStream bytes;
    private final long size;
    private final XMLStreamReader xml;
    private int depth;

    XmlPart(InputStream in, long size, ReadHeartbeat pulse) throws IOException {
        this.size = size;
        bytes = new MeteredStream(in, pulse, XmlPart::tooLong);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        // With no DTD these count only the likes of &amp;, of which a large sheet has millions.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        try {
            // Given bytes, the parser would print its decoding errors to standard error.
            xml = factory.createXMLStreamReader(
                    XmlStreamReader.builder().setInputStream(bytes).get());
        } catch (XMLStreamException e) {
            throw translated(e);
        }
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
                throw Damage.found(null);
            }
            return count;
        } catch (NumberFormatException e) {
            throw Damage.found(e);
        }
    }

    /** Reads the rest, unparsed, because the checksum comes last. */
    public void verify() throws IOException {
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
            }
            return event;
        } catch (XMLStreamException e) {
            throw translated(e);
        }
    }

    private static RuntimeException translated(XMLStreamException e) {
        return e.getNestedException() instanceof IOException cause ? Damage.orDiskFault(cause) : Damage.found(e);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
