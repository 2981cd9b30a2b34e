package app.lote.remote.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.support.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "https://docs.google.com/spreadsheets/d/1a-B_c/edit?usp=sharing https://docs.google.com/spreadsheets/d/1a-B_c/export?format=xlsx",
                "https://docs.google.com/spreadsheets/u/0/d/1a/edit#gid=77 https://docs.google.com/spreadsheets/d/1a/export?format=xlsx&gid=77",
                "https://docs.google.com/spreadsheets/d/e/2PACX/pubhtml https://docs.google.com/spreadsheets/d/e/2PACX/pub?output=xlsx",
                "https://docs.google.com/spreadsheets/d/1a/export?format=csv https://docs.google.com/spreadsheets/d/1a/export?format=csv",
                "https://drive.google.com/file/d/9z/view?usp=sharing https://drive.usercontent.google.com/download?id=9z&export=download&confirm=t",
                "https://drive.google.com/file/u/0/d/9z/view?resourcekey=0-r https://drive.usercontent.google.com/download?resourcekey=0-r&id=9z&export=download&confirm=t",
                "https://drive.google.com/uc?export=download&id=9z https://drive.usercontent.google.com/download?id=9z&export=download&confirm=t",
                "https://www.dropbox.com/scl/fi/a1/list.xlsx?rlkey=k&dl=0 https://www.dropbox.com/scl/fi/a1/list.xlsx?rlkey=k&dl=1",
                "https://www.dropbox.com/s/a1/list.csv https://www.dropbox.com/s/a1/list.csv?dl=1",
                "https://alfa-my.sharepoint.com/:x:/g/personal/ana/Eb1?e=q https://alfa-my.sharepoint.com/:x:/g/personal/ana/Eb1?e=q&download=1",
                "https://1drv.ms/x/c/5f/Eb1?e=q https://1drv.ms/x/c/5f/Eb1?e=q&download=1",
                "https://notsharepoint.com/:x:/g/Eb1 https://notsharepoint.com/:x:/g/Eb1",
                "https://example.org/spreadsheets/d/1a/edit https://example.org/spreadsheets/d/1a/edit"
            })
    void aSharingLinkLeadsToItsFile(String pasted, String target) {
        assertThat(Link.of(pasted).target()).hasToString(target);
    }

    @Test
    void aLinkThatIsNoneIsRefusedWithoutBeingQuoted() {
        assertThatThrownBy(() -> Link.of("ftp://example.org/key"))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("example");
    }
}
