package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.net.ProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NoSocketsTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @BeforeEach
    void takeTheSocketsAway() {
        lote.environment.put(
                "JAVA_TOOL_OPTIONS", "-D" + SelectorProvider.class.getName() + "=" + NoChannels.class.getName());
    }

    @Test
    void aCommandRuns() throws IOException {
        assertThat(processes.exitOf(processes.start("import", lote.file("sku,price\nA,1\n"))))
                .isZero();
        assertThat(lote.priceList()).isEqualTo("A=1");
    }

    @Test
    void aSecondCommandWaitsForTheFirstToEnd() throws IOException {
        Process serve = processes.start("serve");
        soon().until(() -> Files.exists(lote.data().resolve("logs")));
        Process second = processes.start("status");
        soon().until(() -> processes.outputOf(second).contains("cannot pass commands"));

        processes.kill(serve);

        assertThat(processes.exitOf(second)).isZero();
    }

    /** Refuses a Unix socket as Java does on a Windows that has none. */
    public static final class NoChannels extends SelectorProvider {
        @Override
        public DatagramChannel openDatagramChannel() {
            throw new UnsupportedOperationException();
        }

        @Override
        public DatagramChannel openDatagramChannel(ProtocolFamily family) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Pipe openPipe() {
            throw new UnsupportedOperationException();
        }

        @Override
        public AbstractSelector openSelector() {
            throw new UnsupportedOperationException();
        }

        @Override
        public ServerSocketChannel openServerSocketChannel() {
            throw new UnsupportedOperationException();
        }

        @Override
        public SocketChannel openSocketChannel() {
            throw new UnsupportedOperationException();
        }
    }
}
