//! Reading a file from front to back. Numbers are big-endian, and running out means it was cut off.

use crate::formats::FormatError;

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        self.0.split_off(..count).ok_or(FormatError::CutOff)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        self.take(N)?.try_into().map_err(|_| FormatError::CutOff)
    }

    pub fn byte(&mut self) -> Result<u8, FormatError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, FormatError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, FormatError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, FormatError> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    /// The bytes before the next `end`, which is passed over too.
    pub fn take_until(&mut self, end: u8) -> Result<&'a [u8], FormatError> {
        let length = self
            .0
            .iter()
            .position(|&byte| byte == end)
            .ok_or(FormatError::CutOff)?;
        Ok(&self.take(length + 1)?[..length])
    }
}
