use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

use parlour_games::Problem;
use parlour_table::Token;
use qrcode::{Color, EcLevel, QrCode};

/// `http://192.168.1.5:7420/#TOKEN`. A browser keeps what follows the `#` out of its requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: SocketAddr,
    pub token: Token,
}

impl Link {
    /// The rows of its QR code, without a margin. True is dark.
    pub fn qr_code(&self) -> Vec<Vec<bool>> {
        let code = QrCode::with_error_correction_level(self.to_string(), EcLevel::M);
        let code = code.expect("a link is far shorter than a QR code's limit");
        let is_dark = |row: &[Color]| row.iter().map(|&it| it == Color::Dark).collect();
        code.to_colors().chunks(code.width()).map(is_dark).collect()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/#{}", self.address, self.token)
    }
}

/// Finds a link as people paste it: amid other words, in any case or width, with or without its
/// scheme. A name would need looking up, so only an address will do.
impl FromStr for Link {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let narrow = |c: char| match c {
            '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
            _ => c,
        };
        let text = text.chars().take(1000).map(narrow).collect::<String>().to_ascii_lowercase();
        let text = text.replace("localhost", &Ipv4Addr::LOCALHOST.to_string()).replace("%23", "#");
        let link_at = |(at, _): (usize, &str)| {
            let is_in_address = |c: char| c.is_ascii_hexdigit() || ".:[]".contains(c);
            let before = text[..at].trim_end_matches('/');
            let written = before.rsplit(|c| !is_in_address(c)).next()?.trim_start_matches(':');
            // A browser leaves out the usual port.
            let address = written.parse().or_else(|_| format!("{written}:80").parse()).ok()?;
            Some((address, text[at + 1..].split(|c: char| !c.is_ascii_alphanumeric()).next()?))
        };
        let found = text.match_indices('#').find_map(link_at);
        let (address, token) = found.ok_or_else(|| Problem::new("lan.not-a-link"))?;
        Ok(Self { address, token: token.parse().map_err(|_| Problem::new("lan.cut-link"))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKEN: &str = "00112233445566778899aabbccddeeff";

    #[test]
    fn a_link_reads_the_same_however_it_was_pasted() {
        let clean = format!("http://127.0.0.1:7420/#{TOKEN}");
        for text in [
            clean.clone(),
            clean.to_uppercase(),
            format!("\u{feff} Game #2, come: <{clean}>.\r\n"),
            format!("127.0.0.1:7420#{TOKEN}"),
            format!("來下棋：ｈｔｔｐ：／／localhost：７４２０／＃{TOKEN}。"),
            clean.replace('#', "%23"),
        ] {
            assert_eq!(
                text.parse::<Link>().map(|link| link.to_string()),
                Ok(clean.clone()),
                "{text}"
            );
        }
        let six = format!("http://[::1]:7420/#{TOKEN}");
        assert_eq!(six.parse::<Link>().unwrap().to_string(), six);
    }

    #[test]
    fn a_faulty_link_is_refused_by_its_cause() {
        let refusal = |text: String| text.parse::<Link>().unwrap_err().code();
        assert_eq!(refusal(format!("http://127.0.0.1:7420/#{}", &TOKEN[1..])), "lan.cut-link");
        assert_eq!(refusal(format!("http://parlour.invalid:7420/#{TOKEN}")), "lan.not-a-link");
        assert_eq!(refusal("1. h8 i9".into()), "lan.not-a-link");
    }
}
