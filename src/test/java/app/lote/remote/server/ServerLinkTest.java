package app.lote.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.support.Failure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerLinkTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sftp://ana@Host.test/out/preços de *.xlsx | ana,,host.test:22,/out/,preços de *.xlsx",
                "SFTP://ana@shop.test:p@ss:#1%2F+@host.test:2222/~/out/p%C3%A7 100%.csv | ana@shop.test,p@ss:#1/+,host.test:2222,out/,pç 100%.csv",
                "ftpes://host.test | ,,host.test:21,,*",
                "ftp://[::1]:2121/out/ | ,,[::1]:2121,/out/,*"
            })
    void aLinkIsReadAsItIsPastedAndAsItIsKept(String pasted, String parts) {
        ServerLink link = ServerLink.of(pasted);

        assertThat(String.join(",", link.user(), link.password(), link.server(), link.folder(), link.pattern()))
                .isEqualTo(parts);
        assertThat(ServerLink.of(link.written())).isEqualTo(link);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ftp://ana:12/secret@host.test/a",
                "ftp://ana:a@b/secret@host.test/a",
                "ftp://host.test/secret%0D%0ADELE",
                "ftp://host.test:99999/secret",
                "sftp://host.test/secret",
                "ftp://host.test/*/secret"
            })
    void aBadLinkIsRefusedWithoutBeingQuoted(String pasted) {
        assertThatThrownBy(() -> ServerLink.of(pasted))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("secret");
    }
}
