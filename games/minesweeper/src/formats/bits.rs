//! Numbers packed into bits, lowest bit first.

use super::FormatError;

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    /// Writes the low `bits` of `value`, at most 32.
    pub fn fixed(&mut self, value: u32, bits: u32) {
        self.pending |= (u64::from(value) & ((1 << bits) - 1)) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    pub fn flag(&mut self, value: bool) {
        self.fixed(value.into(), 1);
    }

    /// An exponential Golomb code: `order + 1` bits for a value under `2^order`, and two more
    /// for each doubling.
    pub fn variable(&mut self, value: u32, order: u32) {
        let biased = u64::from(value) + (1 << order);
        let length = biased.ilog2();
        self.fixed(0, length - order);
        self.flag(true);
        self.fixed(biased as u32, length);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.fixed(0, 7);
        self.bytes
    }
}

pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, FormatError> {
        let byte = self
            .bytes
            .get(self.position / 8)
            .ok_or(FormatError::CutOff)?;
        let bit = byte >> (self.position % 8) & 1;
        self.position += 1;
        Ok(bit == 1)
    }

    pub fn fixed(&mut self, bits: u32) -> Result<u32, FormatError> {
        (0..bits).try_fold(0, |value, bit| Ok(value | u32::from(self.flag()?) << bit))
    }

    pub fn variable(&mut self, order: u32) -> Result<u32, FormatError> {
        let mut length = order;
        while !self.flag()? {
            length += 1;
            if length > 32 {
                return Err(FormatError::Damaged);
            }
        }
        let biased = 1 << length | u64::from(self.fixed(length)?);
        u32::try_from(biased - (1 << order)).map_err(|_| FormatError::Damaged)
    }
}
