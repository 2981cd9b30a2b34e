package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.support.OperatingSystem;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.platform.win32.Wincon;
import com.sun.jna.ptr.IntByReference;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes to a Windows console in Unicode. Plain bytes are read in its code page, which lacks arrows and most alphabets. */
final class WindowsConsole extends Writer {
    private final HANDLE console;

    private WindowsConsole(HANDLE console) {
        this.console = console;
    }

    /** Standard output or standard error. Where that is a Windows console, the stream takes UTF-8. */
    static OutputStream streamOf(FileDescriptor standard) {
        HANDLE console = OperatingSystem.current() == OperatingSystem.WINDOWS ? consoleOf(standard) : null;
        return console == null
                ? new FileOutputStream(standard)
                : WriterOutputStream.builder()
                        .setWriter(new WindowsConsole(console))
                        .setCharset(UTF_8)
                        .setWriteImmediately(true)
                        .getUnchecked();
    }

    /** Null for a file or a pipe. */
    private static @Nullable HANDLE consoleOf(FileDescriptor standard) {
        try {
            HANDLE handle = Kernel32.INSTANCE.GetStdHandle(
                    standard.equals(FileDescriptor.out) ? Wincon.STD_OUTPUT_HANDLE : Wincon.STD_ERROR_HANDLE);
            return Kernel32.INSTANCE.GetConsoleMode(handle, new IntByReference()) ? handle : null;
        } catch (LinkageError e) { // a company's policy may forbid the library that JNA unpacks
            return null;
        }
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        IntByReference written = new IntByReference();
        for (int done = 0; done < length; done += written.getValue()) {
            String rest = new String(text, offset + done, length - done);
            if (!Kernel32.INSTANCE.WriteConsole(console, rest, rest.length(), written, null)) {
                throw new IOException("the console is gone");
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
