package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.testing.origin.FileServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.ftpserver.impl.PassivePorts;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTrustTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private final Path folder = owner.lote.home.resolve("served");
    private FileServer server;

    @AfterEach
    void stop() {
        server.close();
    }

    private void serve(FileServer started, String scheme) {
        server = started;
        server.put("lista.csv", "Code,Cost,Stock\nHAT,11,5\n", Instant.now());
        owner.lote.environment.put("PASSWORD", FileServer.PASSWORD);
        owner.run("suppliers edit norte --retries 0 --secret-env PASSWORD --link "
                + server.link("lista.csv").replaceFirst("\\w+", scheme));
    }

    private void acceptWhatIsRefused(String why) {
        server.passwords.clear();
        String said = owner.expect(1, "refresh norte").err().strip();
        assertThat(said).contains(why);
        assertThat(server.passwords).isEmpty();

        owner.run(
                "suppliers edit norte " + said.substring(said.lastIndexOf("--")).replaceFirst("\\.$", ""));
        owner.expect(0, "refresh norte");
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aChangedHostKeyGetsNoPasswordUntilItIsAccepted() {
        serve(new FileServer(FileServer.Kind.SFTP, folder), "sftp");
        assertThat(owner.expect(0, "refresh norte").err()).contains("The key of 127.0.0.1 is SHA256:");

        server.changeHostKey();

        acceptWhatIsRefused("has changed");
    }

    @Test
    void aHostThatAddsAStrongerKeyIsKnownForAsLongAsItHasTheOld() {
        serve(new FileServer(FileServer.Kind.SFTP, folder), "sftp");
        KeyPair old = server.useOldHostKey();
        owner.expect(0, "refresh norte");

        server.addHostKeyBeside(old);
        owner.expect(0, "refresh norte");

        server.addHostKeyBeside(server.useOldHostKey());
        acceptWhatIsRefused("has changed");
    }

    @Test
    void aRestoredOriginLendsItsPasswordToNoLinkOfAnotherHost() {
        serve(new FileServer(FileServer.Kind.SFTP, folder), "sftp");
        owner.expect(0, "backup before.zip");
        owner.run("suppliers edit norte --link " + server.link("lista.csv").replace("127.0.0.1", "localhost"));

        owner.expect(0, "restore before.zip");

        assertThat(owner.expect(1, "refresh norte").err()).contains("There is no password");
        assertThat(server.passwords).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ftps", "ftp"})
    void anUnknownCertificateGetsNoPasswordUntilItIsAccepted(String scheme) {
        serve(new FileServer(FileServer.Kind.FTPS, folder), scheme);

        acceptWhatIsRefused("certificate");
    }

    @Test
    void aPasswordGoesUnencryptedOnlyIfTheOwnerSaysSo() {
        serve(new FileServer(FileServer.Kind.FTP, folder), "ftp");

        acceptWhatIsRefused("has no encryption");
    }

    @Test
    void anFtpsLinkNeverGoesWithoutTls() {
        serve(new FileServer(FileServer.Kind.FTP, folder), "ftps");
        owner.run("suppliers edit norte --unencrypted");

        assertThat(owner.expect(1, "refresh norte").err()).contains("has no TLS");
        assertThat(server.passwords).isEmpty();
    }

    @Test
    void anAnonymousLoginNeedsNoLeave() {
        serve(new FileServer(FileServer.Kind.FTP, folder), "ftp");

        owner.expect(0, "import ftp://" + server.address() + "/lista.csv --supplier sul --retries 0");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReplyThatNamesAnotherHostForTheDataIsNotFollowed() throws IOException {
        InetAddress other = InetAddress.getByName("127.0.0.2");
        try (ServerSocket first = new ServerSocket(0, 1, other);
                ServerSocket second = new ServerSocket(0, 1, other)) {
            // The server listens on the decoys' ports at its own address, but names theirs.
            PassivePorts ports = new PassivePorts(Set.of(first.getLocalPort(), second.getLocalPort()), false);
            serve(new FileServer(FileServer.Kind.FTP, folder, ports, other.getHostAddress()), "ftp");

            owner.expect(0, "import ftp://" + server.address() + "/lista.csv --supplier sul --retries 0");

            for (ServerSocket decoy : List.of(first, second)) {
                decoy.setSoTimeout(1);
                assertThatThrownBy(decoy::accept).isInstanceOf(SocketTimeoutException.class);
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameWithWildcardsAndALineBreakIsOnlyAName() {
        serve(new FileServer(FileServer.Kind.SFTP, folder), "sftp");
        server.put(
                "lista *?\r\nx.csv",
                "Code,Cost,Stock\nHAT,12,5\n",
                Instant.now().plusSeconds(9));
        server.put("lista ab\r\nx.csv", "Code,Cost,Stock\nHAT,13,5\n", Instant.now());
        owner.run("suppliers edit norte --link " + server.link("lista*"));

        assertThat(owner.expect(0, "refresh norte").out()).contains("lista *?  x.csv");
        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void aPasswordStaysWithItsServerAndFollowsTheListToNoOther() {
        serve(new FileServer(FileServer.Kind.SFTP, folder), "sftp");
        String password = ":" + FileServer.PASSWORD.replace("/", "%2F") + "@";
        owner.run("suppliers edit norte --link " + server.link("old.csv").replace("@", password));

        owner.run("suppliers edit norte --link " + server.link("lista.csv"));
        owner.expect(0, "refresh norte");

        try (FileServer other = new FileServer(FileServer.Kind.SFTP, folder)) {
            owner.run("suppliers edit norte --link " + other.link("lista.csv"));
            assertThat(owner.expect(1, "refresh norte").err()).contains("There is no password");
            assertThat(other.passwords).isEmpty();
        }
    }
}
