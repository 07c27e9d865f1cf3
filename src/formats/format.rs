use clap::ValueEnum;
use std::path::Path;

/// Extensions of well-known types of file that we cannot write.
const FOREIGN_EXTENSIONS: &str = "jpg jpeg jfif gif bmp webp tif tiff ico heic avif emf wmf eps ps \
    svgz pdf doc docx odt rtf wps pages xls xlsx xlsm ods numbers ppt pptx odp zip gz bz2 xz zst 7z \
    rar tar mp4 mov avi webm exe parquet npy mat sqlite";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// 2 4 1 3
    #[default]
    Columns,
    /// Rows such as - * - -
    Stars,
    /// Rows such as .Q..
    Grid,
    /// 2,4,1,3 under a header
    Csv,
    #[value(help = "[[2,4,1,3]]")]
    Json,
    #[value(help = r#"[[".Q..","...Q","Q...","..Q."]]"#)]
    Leetcode,
    /// b4 d3 a2 c1
    Algebraic,
    /// 1Q2/3Q/Q3/2Q1
    Fen,
    /// A picture that scales
    Svg,
    /// A picture in pixels
    Png,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Stars => "stars",
            Self::Grid => "grid",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Leetcode => "leetcode",
            Self::Algebraic => "algebraic",
            Self::Fen => "fen",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Columns | Self::Stars | Self::Grid | Self::Algebraic => "txt",
            Self::Leetcode => "json",
            Self::Csv | Self::Json | Self::Fen | Self::Svg | Self::Png => self.name(),
        }
    }

    /// Whether the extension of `path` promises a type of file that we cannot write.
    pub fn is_foreign(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        FOREIGN_EXTENSIONS.split(' ').any(|foreign| extension.eq_ignore_ascii_case(foreign))
    }

    /// `.txt, .csv`, with each only once.
    pub fn list_extensions<'a>(extensions: impl Iterator<Item = &'a str>) -> String {
        let mut listed = Vec::new();
        for extension in extensions.map(|extension| format!(".{extension}")) {
            if !listed.contains(&extension) {
                listed.push(extension);
            }
        }
        listed.join(", ")
    }

    pub fn is_picture(self) -> bool {
        match self {
            Self::Svg | Self::Png => true,
            Self::Columns
            | Self::Stars
            | Self::Grid
            | Self::Csv
            | Self::Json
            | Self::Leetcode
            | Self::Algebraic
            | Self::Fen => false,
        }
    }

    /// Formats that draw every square stop where one board would be too large to read back.
    pub fn max_size(self) -> usize {
        match self {
            Self::Algebraic => 26,
            Self::Svg | Self::Png => 1000,
            Self::Stars | Self::Grid | Self::Leetcode => 10_000,
            Self::Columns | Self::Csv | Self::Json | Self::Fen => crate::board::Size::MAX.get(),
        }
    }
}
