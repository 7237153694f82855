"""Where a board differs from the Pico, as its folder in CircuitPython's source tells."""

# 2 MB of flash, of which the radio's CircuitPython takes 1.5. Every other board holds any build.
SMALL_DRIVE = 490 * 1024  # for files and folders, of 508 kB
WITH_A_SMALL_DRIVE = (
    "raspberry_pi_pico_w",
    "cytron_edu_pico_w",
    "pajenicko_picopad",
    "pimoroni_pico_dv_base_w",
    "pimoroni_plasma2040w",
)

_PSRAM = ("PSRAM", (0,))
_RADIO = ("radio", (9, 10, 11, 12, 13, 14, 18))
_EDU_PARTS = ("motor driver or card slot", (10, 11, 12, 13, 16, 18, 19))
_ROUND_SCREEN = ("screen or motion sensor", (6, 7, 8, 9, 10, 11, 12))
_ROUND_TOUCH_SCREEN = ("screen or motion sensor", (6, 7, 8, 9, 10, 11, 13))
_ETHERNET = ("Ethernet chip", (16, 18, 19, 20, 21))

# A board's own part, and those of the tabletop's usual pins that it takes. An LED does no harm.
TAKEN_PINS = {
    "0xcb_gemini": ("sensing of USB power", (19,)),
    "archi": ("motion sensor, microphone or buzzer", (0, 1, 20, 21, 22)),
    "challenger_rp2040_lora": _RADIO,
    "challenger_rp2040_subghz": _RADIO,
    "challenger_rp2350_bconnect": _PSRAM,
    "challenger_rp2350_wifi6_ble5": ("PSRAM or radio", (0, 4, 5, 8, 9, 10, 11, 14, 22)),
    "cytron_edu_pico_w": _EDU_PARTS,
    "cytron_edu_v2_pico_2w": _EDU_PARTS,
    "cytron_iriv_io_controller": (
        "terminals or Ethernet chip",
        (0, 1, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 18, 21, 26, 27),
    ),
    "cytron_maker_pi_rp2040": ("motor driver", (8, 9, 10, 11)),
    "cytron_motion_2350_pro": ("motor driver", (8, 9, 10, 11, 12, 13, 14)),
    "hxr_sao_dmm": ("screen, knob or meter", (14, 16, 18, 22, 28)),
    "pimoroni_pico_dv_base_w": (
        "video, sound or card slot",
        (4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 18, 19, 22, 26, 27, 28),
    ),
    "teenage_engineering_ep2350": ("buttons or sound chip", (1, 8, 9, 10, 11, 12, 14, 19, 20, 21)),
    "waveshare_rp2040_lcd_1_28": _ROUND_SCREEN,
    "waveshare_rp2040_touch_lcd_1_28": _ROUND_TOUCH_SCREEN,
    "waveshare_rp2350_lcd_1_28": _ROUND_SCREEN,
    "waveshare_rp2350_touch_lcd_1_28": _ROUND_TOUCH_SCREEN,
    "weact_studio_rp2350b_core": _PSRAM,
    "wiznet_w5100s_evb_pico": _ETHERNET,
    "wiznet_w5100s_evb_pico2": _ETHERNET,
    "wiznet_w5500_evb_pico": _ETHERNET,
    "wiznet_w5500_evb_pico2": _ETHERNET,
}
