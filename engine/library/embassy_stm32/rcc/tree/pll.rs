//! The PLLs: an input is divided, multiplied up to the VCO's frequency, and divided again for each output.

use super::*;

/// The input of a PLL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PllSource {
    #[cfg(not(any(rcc_f013, rcc_f247, stm32l0, stm32l1)))]
    DISABLE,
    HSI,
    HSE,
    #[cfg(rcc_h)]
    CSI,
    #[cfg(all(rcc_l, not(any(stm32l0, stm32l1))))]
    MSI,
    #[cfg(stm32u5)]
    MSIS,
    #[cfg(rcc_f0v4)]
    HSI48,
    #[cfg(rcc_f1cl)]
    PLL2,
}

/// A PLL.
#[derive(Clone, Copy)]
pub struct Pll {
    /// Its input.
    #[cfg(rcc_f013)]
    pub src: PllSource,
    /// Its input.
    #[cfg(not(any(rcc_f013, rcc_f247)))]
    pub source: PllSource,
    /// Divides the input.
    #[cfg(not(any(stm32l0, stm32l1)))]
    pub prediv: PllPreDiv,
    /// Multiplies it.
    pub mul: PllMul,
    /// Adds so many 8192ths to `mul`.
    #[cfg(stm32h743)]
    pub fracn: Option<u16>,
    /// Adds so many 8192ths to `mul`.
    #[cfg(stm32wba)]
    pub frac: Option<u16>,
    /// Divides the result.
    #[cfg(any(stm32l0, stm32l1))]
    pub div: PllDiv,
    /// Divides the result for the output P.
    #[cfg(not(any(rcc_f013, stm32l0, stm32l1)))]
    pub divp: Option<PDivider>,
    /// Divides the result for the output Q.
    #[cfg(not(any(rcc_f013, stm32l0, stm32l1)))]
    pub divq: Option<QDivider>,
    /// Divides the result for the output R.
    #[cfg(not(any(rcc_f013, stm32l0, stm32l1)))]
    pub divr: Option<RDivider>,
    /// Divides the result for the output S.
    #[cfg(stm32h7rs)]
    pub divs: Option<PllDivSt>,
    /// Divides the result for the output T.
    #[cfg(stm32h7rs)]
    pub divt: Option<PllDivSt>,
}

#[cfg(any(rcc_h, stm32u5, stm32wba))]
use super::{PllDiv as PDivider, PllDiv as QDivider, PllDiv as RDivider};
#[cfg(not(any(rcc_f013, rcc_h, stm32l0, stm32l1, stm32u5, stm32wba)))]
use super::{PllPDiv as PDivider, PllQDiv as QDivider, PllRDiv as RDivider};

/// One of the further PLLs of an STM32F105 or F107.
#[cfg(rcc_f1cl)]
#[derive(Clone, Copy)]
pub struct Pll2Or3 {
    /// Multiplies the input.
    pub mul: Pll2Mul,
}

impl Pll {
    fn source(&self, config: &Config) -> PllSource {
        #[cfg(rcc_f013)]
        let source = self.src;
        #[cfg(rcc_f247)]
        let source = config.pll_src;
        #[cfg(not(any(rcc_f013, rcc_f247)))]
        let source = self.source;
        source
    }

    fn source_hz(&self, config: &Config) -> u32 {
        match self.source(config) {
            #[cfg(not(any(rcc_f013, rcc_f247, stm32l0, stm32l1)))]
            PllSource::DISABLE => needed("a PLL's source", None),
            PllSource::HSI => needed("HSI", config.hsi_hz()),
            #[cfg(not(stm32wba))]
            PllSource::HSE => needed("HSE", config.hse_hz()),
            #[cfg(stm32wba)]
            PllSource::HSE => needed("HSE", config.hse_hz()) / config.hse.unwrap().prescaler.0,
            #[cfg(rcc_h)]
            PllSource::CSI => needed("CSI", config.csi_hz()),
            #[cfg(all(rcc_l, not(any(stm32l0, stm32l1))))]
            PllSource::MSI => needed("MSI", config.msi_hz()),
            #[cfg(stm32u5)]
            PllSource::MSIS => needed("MSIS", config.msi_hz()),
            #[cfg(rcc_f0v4)]
            PllSource::HSI48 => needed("HSI48", config.hsi48_hz()),
            #[cfg(rcc_f1cl)]
            PllSource::PLL2 => {
                needed("HSE", config.hse_hz()) / config.prediv2.0 * needed("PLL2", config.pll2.map(|pll| pll.mul.0))
            }
        }
    }

    fn vco_hz(&self, config: &Config) -> u32 {
        #[cfg(all(rcc_f013, not(any(rcc_f0v3, rcc_f0v4, rcc_f3v3))))]
        assert!(self.src != PllSource::HSI || self.prediv.0 == 2, "if PLL source is HSI, PLL prediv must be 2.");
        let input = self.source_hz(config);
        #[cfg(not(any(stm32l0, stm32l1)))]
        let input = within("a PLL's input", input / self.prediv.0, limits::PLL_INPUT);
        let vco = input.saturating_mul(self.mul.0);
        #[cfg(stm32h743)]
        let vco =
            self.fracn.map_or(vco, |fraction| (input as f32 * (self.mul.0 as f32 + fraction as f32 / 8192.0)) as u32);
        #[cfg(stm32wba)]
        let vco = vco.saturating_add((input as u64 * self.frac.unwrap_or(0) as u64 / 8192) as u32);
        within("a PLL's VCO", vco, limits::vco(config, input))
    }

    /// The output that can drive the system clock.
    #[cfg(rcc_f013)]
    fn output_hz(&self, config: &Config) -> Option<u32> {
        Some(self.vco_hz(config))
    }

    #[cfg(any(stm32l0, stm32l1))]
    fn output_hz(&self, config: &Config) -> Option<u32> {
        Some(within("the PLL's output", self.vco_hz(config) / self.div.0, (0, 32 * limits::MHZ)))
    }

    #[cfg(not(any(rcc_f013, stm32l0, stm32l1)))]
    fn output_hz(&self, config: &Config) -> Option<u32> {
        let vco = self.vco_hz(config);
        let [p_limits, q_limits, r_limits] = limits::pll_outputs(config);
        let p = self.divp.map(|divider| within("a PLL's output P", vco / divider.0, p_limits));
        self.divq.map(|divider| within("a PLL's output Q", vco / divider.0, q_limits));
        let r = self.divr.map(|divider| within("a PLL's output R", vco / divider.0, r_limits));
        if cfg!(any(rcc_f247, rcc_h)) { p } else { r }
    }
}

impl Config {
    /// Checks every PLL, and gives the main one's output to the system clock.
    pub(super) fn pll_hz(&self) -> Option<u32> {
        let plls = [
            #[cfg(not(any(rcc_h, stm32u5, stm32wba)))]
            self.pll,
            #[cfg(any(rcc_h, stm32u5, stm32wba))]
            self.pll1,
            #[cfg(any(rcc_h, stm32u5))]
            self.pll2,
            #[cfg(any(all(rcc_h, not(rcc_h50)), stm32u5))]
            self.pll3,
            #[cfg(all(rcc_f247, not(rcc_f410)))]
            self.plli2s,
            #[cfg(any(rcc_f4, stm32f7))]
            self.pllsai,
            #[cfg(any(stm32l4, stm32l5, stm32wb))]
            self.pllsai1,
            #[cfg(any(stm32l4, stm32l5))]
            self.pllsai2,
        ];
        let mut earlier: Option<Pll> = None;
        for pll in plls {
            let Some(pll) = pll else { continue };
            let other = earlier.replace(pll).unwrap_or(pll);
            #[cfg(any(stm32h7, stm32h7rs, stm32l4))]
            assert!(other.source == pll.source, "Source must be equal across all enabled PLLs.");
            #[cfg(rcc_l4)]
            assert!(other.prediv == pll.prediv, "Source must be equal across all enabled PLLs.");
            pll.output_hz(self);
        }
        let main = plls[0]?;
        #[cfg(stm32f2)]
        assert!(main.divr.is_none(), "rcc: this chip's PLL has no output R");
        #[cfg(all(rcc_h, not(stm32h7rs)))]
        if let Some(PllDiv(divider)) = main.divp {
            assert!(divider % 2 == 0 || (divider == 1 && limits::IS_H72X_OR_H73X), "rcc: PLL1's `divp` must be even");
        }
        main.output_hz(self)
    }
}
